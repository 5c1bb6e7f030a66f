import { flat } from '../kit/marks';
import { polyline, type Point } from '../kit/paths';
import type { Tones } from './families';

export function polar(radius: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [Math.cos(angle) * radius, Math.sin(angle) * radius];
}

/** One shape three times over, each time thinner: the edge, the body and the white core. */
export function toned({ edge, body }: Tones, shape: (girth: number) => string): string {
  return flat(shape(1), edge) + flat(shape(0.72), body) + flat(shape(0.38), '#fff');
}

/** A band of a circle between two angles, fattest near its end. */
export function crescent(radius: number, width: number, from: number, to: number): string {
  const steps = Array.from({ length: 41 }, (_, step) => step / 40);
  const edge = steps.map((t) => polar(radius, from + (to - from) * t));
  const inside = steps.map((t) =>
    polar(radius - width * Math.sin(Math.PI * t ** 2.2), from + (to - from) * t),
  );
  return `${polyline([...edge, ...inside.reverse()])}Z`;
}

/** A sliver along the x axis, pointed at both ends and fattest near `to`. */
export function sliver(from: number, to: number, half: number): string {
  const belly = from + (to - from) * 0.68;
  return `M${from} 0Q${belly} ${-half * 2} ${to} 0Q${belly} ${half * 2} ${from} 0Z`;
}

/** A ribbon through the points, which narrows to nothing at the last. */
export function tapered(spine: readonly Point[], half: number): string {
  const side = (sign: number): Point[] =>
    spine.map(([x, y], index) => {
      const reach = sign * half * Math.sqrt(1 - index / (spine.length - 1));
      return [x + reach, y + reach * 0.35];
    });
  return `${polyline([...side(1), ...side(-1).reverse()])}Z`;
}
