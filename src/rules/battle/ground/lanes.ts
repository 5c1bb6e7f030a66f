import {
  along,
  centreOf,
  distance,
  distanceSquared,
  nearestOnSegment,
  type Point,
} from '../../core/geometry';
import type { Lane } from '../fieldMap';

/** A lane measured in units. */
export interface Track {
  readonly points: readonly Point[];
  /** How far along the track each point is. */
  readonly marks: readonly number[];
  readonly length: number;
}

export function trackOf(lane: Lane): Track {
  const points = lane.map(centreOf);
  let length = 0;
  const marks = points.map(
    (point, index) => (length += distance(points[index - 1] ?? point, point)),
  );
  return { points, marks, length };
}

export function pointOnTrack({ points, marks }: Track, travelled: number): Point {
  let leg = 0;
  while (leg < points.length - 2 && travelled > (marks[leg + 1] ?? 0)) leg += 1;
  const [start, end] = [points[leg], points[leg + 1]];
  if (!start || !end) throw new Error('A lane needs two points');
  return along(start, end, Math.max(0, travelled - (marks[leg] ?? 0)));
}

export function nearestOnTracks(tracks: readonly Track[], point: Point): Point {
  let nearest: Point | undefined;
  for (const { points } of tracks) {
    points.forEach((end, index) => {
      const candidate = nearestOnSegment(point, points[index - 1] ?? end, end);
      if (nearest && distanceSquared(candidate, point) >= distanceSquared(nearest, point)) return;
      nearest = candidate;
    });
  }
  return nearest ?? point;
}
