import type { Drawing } from '../../art/kit/drawing';
import type { Pixel } from '../../play/battle/camera';
import type { Brush } from '../sprites/brush';

/** Draws an effect at a point, `share` of the way through its life. */
export type Look = (brush: Brush, x: number, y: number, share: number) => void;

interface Particle {
  look: Look;
  x: number;
  y: number;
  ageMs: number;
  lifeMs: number;
}

/** A fixed number of effects, on real time. When it is full, the newest replaces the oldest. */
export class ParticlePool {
  readonly #particles: Particle[] = [];
  #next = 0;

  constructor(readonly capacity: number) {}

  spawn(look: Look, { x, y }: Pixel, lifeMs: number, delayMs = 0): void {
    this.#particles[this.#next] = { look, x, y, lifeMs, ageMs: -delayMs };
    this.#next = (this.#next + 1) % this.capacity;
  }

  advance(elapsedMs: number): void {
    for (const particle of this.#particles) particle.ageMs += elapsedMs;
  }

  paint(brush: Brush): void {
    for (const { look, x, y, ageMs, lifeMs } of this.#particles) {
      if (ageMs < 0 || ageMs >= lifeMs) continue;
      look(brush, x, y, ageMs / lifeMs);
      brush.context.globalAlpha = 1;
    }
  }
}

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** Solid for most of its life, then gone quickly. */
export function fadeLate(brush: Brush, share: number): void {
  brush.context.globalAlpha = Math.min(1, (1 - share) * 3.5);
}

/** A sprite that drifts up as it goes from one size to another. */
export function drifting(drawing: () => Drawing, rise: number, from = 1, to = from): Look {
  return (brush, x, y, share) => {
    const eased = easeOut(share);
    fadeLate(brush, share);
    if (from === 1 && to === 1) brush.sprite(drawing(), x, y - rise * eased);
    else brush.transformed(drawing(), x, y - rise * eased, from + (to - from) * eased);
  };
}
