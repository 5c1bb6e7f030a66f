import type { Point } from '@dagrejs/dagre';

/** Its `x` and `y` are its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

function isInside(box: Box, { x, y }: Point): boolean {
  return Math.abs(x - box.x) <= box.width / 2 && Math.abs(y - box.y) <= box.height / 2;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A line that starts inside the box, without its part up to the border. */
export function startAtBorder(box: Box, points: readonly Point[]): Point[] {
  const index = points.findIndex((point) => !isInside(box, point));
  const [inner, outer] = [points[index - 1], points[index]];
  if (!inner || !outer) return [...points];

  const shareToSide = (axis: keyof Point, size: number): number => {
    const step = outer[axis] - inner[axis];
    return step === 0 ? 1 : (box[axis] + (Math.sign(step) * size) / 2 - inner[axis]) / step;
  };
  const share = Math.min(shareToSide('x', box.width), shareToSide('y', box.height));
  return [between(inner, outer, share), ...points.slice(index)];
}

export function endAtBorder(box: Box, points: readonly Point[]): Point[] {
  return startAtBorder(box, points.toReversed()).toReversed();
}

/** Each `x` at which the line meets a height. */
export function crossingsAt(y: number, points: readonly Point[]): number[] {
  return points.flatMap((to, index) => {
    const from = points[index - 1];
    if (!from || from.y === to.y) return [];
    const share = (y - from.y) / (to.y - from.y);
    // A line that was cut at this height may miss it by a rounding error.
    return share > -0.01 && share < 1.01 ? [between(from, to, share).x] : [];
  });
}

/** An SVG path along the points, with its corners rounded. */
export function curveThrough(points: readonly Point[]): string {
  const at = ({ x, y }: Point): string => `${x} ${y}`;
  const steps = points.map((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before) return `M${at(point)}`;
    if (!after) return `L${at(point)}`;
    return `L${at(between(point, before, 0.5))}Q${at(point)} ${at(between(point, after, 0.5))}`;
  });
  return steps.join('');
}
