import { between, ellipse, type Point } from '../kit/paths';

/** Points close enough together that the nearest one stands in for the whole line. */
export type Trail = readonly Point[];

export function gap(a: Point, b: Point): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  return Math.sqrt(dx * dx + dy * dy);
}

export function gapTo(points: readonly Point[], point: Point): number {
  let nearest = Infinity;
  for (const other of points) nearest = Math.min(nearest, gap(other, point));
  return nearest;
}

/** Walks a line through `points`, dropping a point every `step` and one at its end. */
export function resample(points: readonly Point[], step: number): Trail {
  const trail: Point[] = [];
  let walked = 0;
  points.slice(1).forEach((to, index) => {
    const from = points[index] ?? to;
    const length = gap(from, to);
    for (; walked < length; walked += step) trail.push(between(from, to, walked / length));
    walked -= length;
  });
  return [...trail, ...points.slice(-1)];
}

/** Curves each corner from `reach` before it to `reach` after, straying half that at most. */
export function roundCorners(points: readonly Point[], reach: number): Point[] {
  return points.flatMap((corner, index) => {
    const before = points[index - 1];
    const after = points[index + 1];
    if (!before || !after) return [corner];
    const entry = between(corner, before, Math.min(0.5, reach / gap(corner, before)));
    const exit = between(corner, after, Math.min(0.5, reach / gap(corner, after)));
    return [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) =>
      between(between(entry, corner, share), between(corner, exit, share), share),
    );
  });
}

/** A disc as path data, with its figures rounded to keep large pictures short. */
export function disc([x, y]: Point, rx: number, ry = rx): string {
  return ellipse(Math.round(x), Math.round(y), Math.round(rx * 10) / 10, Math.round(ry * 10) / 10);
}
