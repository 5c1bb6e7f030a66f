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
  readonly #particles: Particle[];
  #next = 0;

  constructor(capacity: number) {
    const spent = { look: () => {}, x: 0, y: 0, ageMs: 0, lifeMs: 0 };
    this.#particles = Array.from({ length: capacity }, () => ({ ...spent }));
  }

  /** Whether another would replace one that has hardly been seen. */
  get isBusy(): boolean {
    const oldest = this.#particles[this.#next];
    return oldest !== undefined && oldest.ageMs < oldest.lifeMs / 2;
  }

  spawn(look: Look, { x, y }: Pixel, lifeMs: number, delayMs = 0): void {
    const particle = this.#particles[this.#next];
    if (!particle) return;
    particle.look = look;
    particle.x = x;
    particle.y = y;
    particle.lifeMs = lifeMs;
    particle.ageMs = -delayMs;
    this.#next = (this.#next + 1) % this.#particles.length;
  }

  /** Returns whether any was still alive. */
  advance(elapsedMs: number): boolean {
    let wasAlive = false;
    for (const particle of this.#particles) {
      if (particle.ageMs >= particle.lifeMs) continue;
      particle.ageMs += elapsedMs;
      wasAlive = true;
    }
    return wasAlive;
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
