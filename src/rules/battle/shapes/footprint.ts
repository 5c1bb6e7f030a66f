import { distance, isWithin, nearestOnSegment, type Point } from '../../core/geometry';

/**
 * The ground that a shape covers, in units. A `strip` is all within `radius` of a segment, so one
 * with no length is a disc. A `cone` widens to `radius` on each side. `links` joins its points.
 */
export type Footprint =
  | {
      readonly form: 'strip' | 'cone';
      readonly start: Point;
      readonly end: Point;
      readonly radius: number;
    }
  | { readonly form: 'links'; readonly points: readonly Point[] };

export type Patch = Exclude<Footprint, { form: 'links' }>;

export function strip(start: Point, end: Point, radius: number): Patch {
  return { form: 'strip', start, end, radius };
}

export function disc(centre: Point, radius: number): Patch {
  return strip(centre, centre, radius);
}

/** Whether any of a body of this radius is on it. */
export function overlaps({ form, start, end, radius }: Patch, body: Point, girth: number): boolean {
  if (form === 'strip') return isWithin(body, nearestOnSegment(body, start, end), radius + girth);
  const length = distance(start, end);
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const ahead = ((body.x - start.x) * dx + (body.y - start.y) * dy) / length;
  const aside = Math.abs((body.x - start.x) * dy - (body.y - start.y) * dx) / length;
  return ahead >= 0 && ahead <= length + girth && aside <= (radius * ahead) / length + girth;
}
