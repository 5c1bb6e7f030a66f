import type { Point } from '../../art/kit/paths';

const STEPS = 24;

/** An S-bend that leaves one node level and meets the next level. */
export function roadBetween([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const along = step / STEPS;
    const eased = along ** 3 * (along * (along * 6 - 15) + 10);
    return [fromX + (toX - fromX) * along, fromY + (toY - fromY) * eased];
  });
}
