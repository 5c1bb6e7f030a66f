import type { Figure } from '../../art/figure';
import type { Drawing } from '../../art/kit/drawing';
import type { Selection } from '../../play/battle/controls';
import type { FieldScene } from '../../scene/field';
import { figureOf } from './looks';
import { bakedSprite } from './spriteStore';
import type { StampBox } from './stampBox';
import { edgeTintOf, type Tint } from './stamps';

/** A long queue is the whole party's at a battle's opening, when little else is going on. */
const MS_A_FRAME = { usual: 1, behind: 3 };
const LONG_QUEUE = 100;
/** The battle is still fading in. */
const IDLE_FRAMES = 15;
const FACINGS = [1, -1] as const;

/**
 * Cuts every stamp of a figure soon after it comes on the field, a few in each frame. Left until
 * they are needed, dozens would be cut in the frame in which two sides meet.
 */
export class CutAhead {
  readonly #stamps: StampBox;
  readonly #asked = new Map<Figure, Set<Tint>>();
  readonly #waiting: { drawing: Drawing; facing: 1 | -1; tint: Tint }[] = [];
  #frames = 0;

  constructor(stamps: StampBox) {
    this.#stamps = stamps;
  }

  lookOver(scene: FieldScene, selection: Selection | null): void {
    const { heroes, enemies, soldiers } = scene.state;
    heroes.forEach((hero, place) => {
      const figure = figureOf(hero);
      for (const tint of ['none', edgeTintOf(place), 'hurt'] as const) this.#ask(figure, tint);
      if (selection?.kind === 'hero' && selection.unitId === hero.id) this.#ask(figure, 'selected');
    });
    for (const units of [enemies, soldiers]) {
      for (const unit of units) {
        const figure = figureOf(unit);
        if (this.#asked.has(figure)) continue;
        this.#ask(figure, 'none');
        // A boss is large, and seldom flashes.
        if (!scene.isBoss(unit)) this.#ask(figure, 'struck');
      }
    }
  }

  /** Call once a frame. */
  cutSome(): void {
    this.#frames += 1;
    if (this.#frames <= IDLE_FRAMES) return;
    const isBehind = this.#waiting.length > LONG_QUEUE;
    const until = performance.now() + (isBehind ? MS_A_FRAME.behind : MS_A_FRAME.usual);
    while (performance.now() < until) {
      const next = this.#waiting.shift();
      if (!next) return;
      this.#stamps.sprite(next.drawing, next.facing, next.tint);
    }
  }

  #ask(figure: Figure, tint: Tint): void {
    const tints = this.#asked.get(figure) ?? new Set<Tint>();
    if (tints.has(tint)) return;
    this.#asked.set(figure, tints.add(tint));
    const { walk, idle, attack, death } = figure.frames;
    for (const drawing of [...walk, ...idle, ...attack, ...(tint === 'none' ? death : [])]) {
      // Asking for a drawing that is not baked would bake it on a page of its own.
      if (!bakedSprite(drawing)) continue;
      for (const facing of FACINGS) this.#waiting.push({ drawing, facing, tint });
    }
  }
}
