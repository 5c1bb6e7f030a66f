import type { Pixel } from '../../play/battle/camera';

const STEPS = [1, -0.8, 0.6, -0.45, 0.3, -0.15, 0];
const MS_PER_PIXEL = 80;
const SLANT = -0.6;

/** A shake of the whole field, on real time. */
export class Shake {
  #strength = 0;
  #ageMs = 0;

  /** `strength` is in game pixels. */
  begin(strength: number): void {
    this.#strength = strength;
    this.#ageMs = 0;
  }

  advance(elapsedMs: number): void {
    this.#ageMs += elapsedMs;
  }

  /** How far the field is thrown now, in game pixels. */
  get offset(): Pixel {
    const lengthMs = this.#strength * MS_PER_PIXEL;
    if (this.#ageMs >= lengthMs) return { x: 0, y: 0 };
    const place = (this.#ageMs / lengthMs) * (STEPS.length - 1);
    const [from = 0, to = 0] = STEPS.slice(Math.floor(place));
    const x = (from + (to - from) * (place % 1)) * this.#strength;
    return { x, y: x * SLANT };
  }
}
