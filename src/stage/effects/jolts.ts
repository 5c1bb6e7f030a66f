import type { HeavyBlow } from './heavyBlows';
import { easeOut } from './particles';

export const STOP_MS = 80;
/** From one jolt to the next, so that a run of heavy blows does not stutter. */
const REST_MS = 700;
const KNOCK = { pixels: 15, outMs: 50, backMs: 260, flashMs: 110 };
const MOST_KNOCKED = 16;

/**
 * The weight of heavy blows. A stop only holds real time back from the battle, and a knock only
 * moves a picture, so every tick comes out as it would have.
 */
export class Jolts {
  /** The way that each knocked unit is thrown. */
  readonly #knocked = new Map<number, 1 | -1>();
  #sinceMs = Infinity;

  /** Returns whether it took, which it does not just after another. */
  strike(blows: readonly HeavyBlow[]): boolean {
    if (this.#sinceMs < REST_MS) return false;
    this.#sinceMs = 0;
    for (const { targetId, direction } of blows.slice(0, MOST_KNOCKED)) {
      this.#knocked.set(targetId, direction);
    }
    return true;
  }

  /** Lets a frame pass, and gives the part of it that the battle may have. */
  pass(elapsedMs: number): number {
    const heldMs = Math.min(elapsedMs, Math.max(0, STOP_MS - this.#sinceMs));
    this.#sinceMs += elapsedMs;
    if (this.#sinceMs >= KNOCK.outMs + KNOCK.backMs) this.#knocked.clear();
    return elapsedMs - heldMs;
  }

  get isKnocking(): boolean {
    return this.#knocked.size > 0;
  }

  isFlashing(unitId: number): boolean {
    return this.#sinceMs < KNOCK.flashMs && this.#knocked.has(unitId);
  }

  /** In pixels, to the right of where the unit stands. */
  offsetOf(unitId: number): number {
    const direction = this.#knocked.get(unitId);
    if (!direction) return 0;
    const back = (this.#sinceMs - KNOCK.outMs) / KNOCK.backMs;
    const share = back < 0 ? easeOut(this.#sinceMs / KNOCK.outMs) : 1 - back ** 2;
    return direction * KNOCK.pixels * share;
  }
}
