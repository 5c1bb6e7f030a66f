import type { FieldSource } from '../play/battle/fieldSource';
import { TICKS_PER_SECOND } from '../rules/battle/clock';
import { toPixels } from '../rules/core/geometry';
import type { SceneBody } from '../scene/fieldUnits';
import type { Travels } from './effects/travels';

/**
 * A place in world pixels, which its holder may move. As a literal it would share a hidden class
 * with every other `{ x, y }`, and V8 would allocate each fraction stored in it.
 */
export class Spot {
  x = 0;
  y = 0;
}

/** The moment being drawn, which lies between the last two ticks. */
export class FieldClock {
  /** Those whose pictures are still on their way to where a card has put them. */
  travels: Travels | undefined;
  readonly #source: FieldSource;
  /** While a pick or the result stops the battle, whoever was falling still finishes the fall. */
  #stoppedAt = -Infinity;
  #overtime = 0;
  readonly #spot = new Spot();
  /** What `hold` last read. */
  readonly #moment = { isHeld: false, isStopped: false, alpha: 0, now: 0 };

  constructor(source: FieldSource) {
    this.#source = source;
  }

  get isStopped(): boolean {
    return this.#moment.isHeld ? this.#moment.isStopped : this.#source.scene.isStopped();
  }

  get alpha(): number {
    if (this.#moment.isHeld) return this.#moment.alpha;
    return this.isStopped ? 1 : this.#source.alpha;
  }

  /** In ticks. */
  get now(): number {
    if (this.#moment.isHeld) return this.#moment.now;
    return this.#source.scene.state.tick - 1 + this.alpha;
  }

  /** For loops, which go on when the battle has stopped but not when it is paused. */
  get loopTicks(): number {
    return this.now + 1 + (this.isStopped ? this.#overtime : 0);
  }

  /** Reads the battle's time once for all that `draw` does, since every unit asks for it several times. */
  hold(draw: () => void): void {
    const { isStopped, alpha, now } = this;
    Object.assign(this.#moment, { isHeld: true, isStopped, alpha, now });
    try {
      draw();
    } finally {
      this.#moment.isHeld = false;
    }
  }

  advance(elapsedMs: number): void {
    if (!this.isStopped) return;
    const { tick } = this.#source.scene.state;
    if (tick !== this.#stoppedAt) this.#overtime = 0;
    this.#stoppedAt = tick;
    this.#overtime += (elapsedMs * TICKS_PER_SECOND) / 1000;
  }

  ticksSince(tick: number): number {
    return Math.max(0, this.now - tick + (tick <= this.#stoppedAt ? this.#overtime : 0));
  }

  /** Where a body is drawn. The next call reuses the object, so that a crowd makes no garbage. */
  placeOf(body: SceneBody): Spot {
    const { alpha } = this;
    this.#spot.x = toPixels(body.previousX + (body.x - body.previousX) * alpha);
    this.#spot.y = toPixels(body.previousY + (body.y - body.previousY) * alpha);
    if (this.travels?.isAny) this.travels.displace(body.id, this.#spot);
    return this.#spot;
  }
}

const clocks = new WeakMap<FieldSource, FieldClock>();

/** The field and the portrait share it, so they show the same frame. */
export function clockOf(source: FieldSource): FieldClock {
  const clock = clocks.get(source) ?? new FieldClock(source);
  clocks.set(source, clock);
  return clock;
}
