import type { Drawing } from '../kit/drawing';
import { at } from '../kit/marks';
import type { Point } from '../kit/paths';

/** A drawing whose origin is on the ground: it reaches `halfWidth` each way, `up` and `down`. */
export function standing(markup: string, halfWidth: number, up: number, down: number): Drawing {
  return { markup, bounds: { x: -halfWidth, y: -up, width: halfWidth * 2, height: up + down } };
}

/** A drawing in a square about its origin. */
export function centred(markup: string, size: number): Drawing {
  return standing(markup, size / 2, size / 2, size / 2);
}

export function scaled(scale: number, markup: string): string {
  return at(0, 0, markup, 0, scale);
}

/** The same mark at each of the points. */
export function stamped(points: readonly Point[], markup: string): string {
  return points.map(([x, y]) => at(x, y, markup)).join('');
}
