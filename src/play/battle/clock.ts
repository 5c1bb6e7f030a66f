import { TICKS_PER_SECOND } from '../../rules/battle/clock';

/** After a longer stall the battle falls behind, and does not lurch to catch up. */
const LONGEST_FRAME_MS = 250;

/** Turns real time into ticks. */
export class BattleClock<Speed extends number = number> {
  isPaused = false;
  /** In times real time. */
  speed: Speed;
  #owedTicks = 0;

  constructor(speed: Speed) {
    this.speed = speed;
  }

  /** How far drawing is from the last tick to the next, from 0 to 1. */
  get alpha(): number {
    return this.#owedTicks;
  }

  /** The game time that a frame is worth, in milliseconds. */
  gameMsOf(elapsedMs: number): number {
    return this.isPaused ? 0 : Math.min(elapsedMs, LONGEST_FRAME_MS) * this.speed;
  }

  /** Lets a frame pass, and gives the whole ticks that are then due. */
  takeTicks(elapsedMs: number): number {
    this.#owedTicks += (this.gameMsOf(elapsedMs) / 1000) * TICKS_PER_SECOND;
    const ticks = Math.floor(this.#owedTicks);
    this.#owedTicks -= ticks;
    return ticks;
  }
}
