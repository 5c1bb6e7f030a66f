import type { Drawing } from '../../art/kit/drawing';
import { TILE_PIXELS } from '../../rules/core/geometry';
import type { Brush } from '../sprites/brush';
import type { Prop } from '../sprites/fieldArt';
import type { Tint } from '../sprites/stamps';

interface Standing {
  drawing: Drawing;
  x: number;
  y: number;
  depth: number;
  facing: 1 | -1;
  tint: Tint;
  opacity: number;
  isProp: boolean;
}

/** How far, in pixels, a thing that stands on a tile may reach sideways and up. */
const REACH_SIDEWAYS = 20;
const REACH_UP = 20;

function cellOf(x: number, y: number): number {
  return Math.floor(y / TILE_PIXELS) * 1000 + Math.floor(x / TILE_PIXELS);
}

/** For each tile, the props that could hide part of whoever stands on it. */
function coverByCell(props: readonly Prop[]): Map<number, Prop[]> {
  const cover = new Map<number, Prop[]>();
  const snap = (value: number): number => Math.floor(value / TILE_PIXELS) * TILE_PIXELS;
  for (const prop of props) {
    const { bounds } = prop.drawing;
    const left = prop.x + bounds.x - REACH_SIDEWAYS;
    const right = left + bounds.width + 2 * REACH_SIDEWAYS;
    for (let y = snap(prop.y + bounds.y - REACH_UP); y < prop.y; y += TILE_PIXELS) {
      for (let x = snap(left); x < right; x += TILE_PIXELS) {
        cover.set(cellOf(x, y), [...(cover.get(cellOf(x, y)) ?? []), prop]);
      }
    }
  }
  return cover;
}

/**
 * Draws what stands on the field from back to front. The props are already on the ground's layer,
 * so one is drawn again only where it hides somebody.
 */
export class DepthList {
  readonly #cover: Map<number, Prop[]>;
  readonly #covering = new Set<Prop>();
  /** Reused from frame to frame. */
  readonly #spare: Standing[] = [];
  readonly #queued: Standing[] = [];

  constructor(props: readonly Prop[]) {
    this.#cover = coverByCell(props);
  }

  /** Returns the entry, for the caller to change how it is drawn. */
  add(drawing: Drawing, x: number, y: number): Standing {
    for (const prop of this.#cover.get(cellOf(x, y)) ?? []) {
      if (prop.y > y) this.#covering.add(prop);
    }
    return this.#queue(drawing, x, y);
  }

  flush(brush: Brush): void {
    const { context } = brush;
    for (const { drawing, x, y } of this.#covering) this.#queue(drawing, x, y).isProp = true;
    this.#queued.sort((a, b) => a.depth - b.depth);
    for (const { drawing, x, y, facing, tint, opacity, isProp } of this.#queued) {
      if (isProp) context.globalCompositeOperation = 'source-atop';
      if (opacity < 1) context.globalAlpha = opacity;
      brush.sprite(drawing, x, y, facing, tint);
      if (isProp) context.globalCompositeOperation = 'source-over';
      if (opacity < 1) context.globalAlpha = 1;
    }
    this.#spare.push(...this.#queued);
    this.#queued.length = 0;
    this.#covering.clear();
  }

  #queue(drawing: Drawing, x: number, y: number): Standing {
    const entry = this.#spare.pop() ?? ({} as Standing);
    entry.drawing = drawing;
    entry.x = x;
    entry.y = y;
    entry.depth = y;
    entry.facing = 1;
    entry.tint = 'none';
    entry.opacity = 1;
    entry.isProp = false;
    this.#queued.push(entry);
    return entry;
  }
}
