import type { Pixel } from '../../play/battle/camera';
import type { Brush } from '../sprites/brush';
import type { LabelStyle } from '../sprites/stamps';
import { easeOut } from './particles';

/** Only amounts of one sort are added together. */
export type Sort = 'dealt' | 'taken' | 'blocked' | 'healed' | 'wagon';

export interface Amount {
  readonly sort: Sort;
  readonly targetId: number;
  readonly amount: number;
  /** Where its number would stand. */
  readonly at: Pixel;
  readonly style: LabelStyle;
  /** The blow of a card just played, which starts a total of its own and pushes out a lesser one. */
  readonly isCards?: boolean;
  readonly isCritical?: boolean;
}

interface Total {
  readonly first: Amount;
  readonly at: Pixel;
  sum: number;
  hits: number;
  style: LabelStyle;
  hasCritical: boolean;
  ageMs: number;
  idleMs: number;
  /** Lettering is slow, so what is shown follows the sum only now and then. */
  shown: { words: string; hits: number; sinceMs: number } | undefined;
}

export interface Lettering {
  readonly countOf: (hits: number) => string;
  readonly figureOf: (sum: number) => string;
  readonly isCalm: boolean;
}

export const MOST_TOTALS = 5;
/** In pixels: hits this near a total join it. */
const MERGE_REACH = 64;
/** In pixels: the room that a total takes. */
const ROOM = { width: 46, height: 34 };
const MS = { idle: 950, fade: 220, gathering: 2600, read: 450, lettering: 200, pop: 130 };
const RISE = 12;
const COUNT: LabelStyle = { size: 12, colour: '#fbefcd' };
const SIGNS: Partial<Record<Sort, string>> = { healed: '+', taken: '-', wagon: '-' };

function isJoinedBy({ first, at }: Total, hit: Amount): boolean {
  if (first.sort !== hit.sort) return false;
  return (
    first.targetId === hit.targetId || Math.hypot(at.x - hit.at.x, at.y - hit.at.y) < MERGE_REACH
  );
}

/** A card's hits all come in one frame, so a total from an earlier frame is not that card's. */
function isEndedBy({ first, ageMs }: Total, hit: Amount): boolean {
  return hit.isCards ? ageMs > 0 || !first.isCards : ageMs > MS.gathering;
}

function wordsOf({ first, sum, hasCritical }: Total, figureOf: Lettering['figureOf']): string {
  return `${SIGNS[first.sort] ?? ''}${figureOf(sum)}${hasCritical ? '!' : ''}`;
}

/** The numbers over a fight: one running total to a target or area, and only a few at once. */
export class HitTotals {
  #totals: Total[] = [];

  add(hit: Amount): void {
    const open = this.#totals.find((total) => isJoinedBy(total, hit));
    if (open && !isEndedBy(open, hit)) {
      open.sum += hit.amount;
      open.hits += 1;
      open.idleMs = 0;
      open.hasCritical ||= hit.isCritical === true;
      if (hit.style.size > open.style.size) open.style = hit.style;
      return;
    }
    if (open) this.#remove(open);
    if (this.#totals.length < MOST_TOTALS || this.#makeRoomFor(hit)) this.#open(hit);
  }

  /** Returns whether any was showing. */
  advance(elapsedMs: number): boolean {
    if (this.#totals.length === 0) return false;
    for (const total of this.#totals) {
      total.ageMs += elapsedMs;
      total.idleMs += elapsedMs;
      if (total.shown) total.shown.sinceMs += elapsedMs;
    }
    this.#totals = this.#totals.filter(({ idleMs }) => idleMs < MS.idle);
    return true;
  }

  /** Cards' totals and the rest are drawn apart, since only a card's may stand over a hero. */
  paint(brush: Brush, { countOf, figureOf, isCalm }: Lettering, ofCards: boolean): void {
    for (const total of this.#totals) {
      if (Boolean(total.first.isCards) !== ofCards) continue;
      const { at, style, hits } = total;
      if (!total.shown || (total.shown.hits !== hits && total.shown.sinceMs >= MS.lettering)) {
        total.shown = { words: wordsOf(total, figureOf), hits, sinceMs: 0 };
      }
      const { shown } = total;
      const pop = isCalm ? 0 : Math.max(0, 1 - shown.sinceMs / MS.pop);
      const y = at.y - (isCalm ? RISE : RISE * easeOut(Math.min(1, total.ageMs / MS.read)));
      brush.context.globalAlpha = Math.min(1, (MS.idle - total.idleMs) / MS.fade);
      brush.label(shown.words, style, at.x, y - style.size / 2, 1 + 0.35 * pop);
      if (shown.hits > 1 && total.first.sort === 'dealt')
        brush.label(countOf(shown.hits), COUNT, at.x, y + COUNT.size / 2);
    }
    brush.context.globalAlpha = 1;
  }

  #remove(total: Total): void {
    this.#totals.splice(this.#totals.indexOf(total), 1);
  }

  /** The total that has rested longest gives way, once it has been read or to something that matters. */
  #makeRoomFor(hit: Amount): boolean {
    const stalest = this.#totals.reduce((a, b) => (b.idleMs > a.idleMs ? b : a));
    const lesser = this.#totals.find(({ first }) => !first.isCards && first.sort !== 'wagon');
    const matters = hit.isCards || hit.sort === 'wagon';
    const leaving = stalest.idleMs > MS.read ? stalest : matters && lesser;
    if (leaving) this.#remove(leaving);
    return Boolean(leaving);
  }

  #open(first: Amount): void {
    const at = { ...first.at };
    // From the lowest up, so that it climbs clear of a whole stack.
    for (const other of this.#totals.toSorted((a, b) => b.at.y - a.at.y)) {
      const overlaps =
        Math.abs(other.at.x - at.x) < ROOM.width && Math.abs(other.at.y - at.y) < ROOM.height;
      if (overlaps) at.y = other.at.y - ROOM.height;
    }
    const { amount: sum, style, isCritical: hasCritical = false } = first;
    this.#totals.push({
      first,
      at,
      sum,
      hits: 1,
      style,
      hasCritical,
      ageMs: 0,
      idleMs: 0,
      shown: undefined,
    });
  }
}
