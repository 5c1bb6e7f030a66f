export type Direction = 'up' | 'down' | 'left' | 'right';

/** How far a stick leans, from -1 to 1 along each axis. Both are 0 at rest. */
export interface Tilt {
  readonly x: number;
  readonly y: number;
}

export const STEPS: Readonly<Record<Direction, Tilt>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A box's extent along a direction, growing that way, and across it. */
interface Extent {
  readonly near: number;
  readonly far: number;
  readonly low: number;
  readonly high: number;
}

/** Straying sideways costs this many times as much as going on. */
const SIDEWAYS_COST = 3;
/** Settles a tie in favour of the box that is best lined up. */
const OFF_CENTRE_COST = 0.2;

function extentOf({ left, top, right, bottom }: Box, direction: Direction): Extent {
  if (direction === 'right') return { near: left, far: right, low: top, high: bottom };
  if (direction === 'left') return { near: -right, far: -left, low: top, high: bottom };
  if (direction === 'down') return { near: top, far: bottom, low: left, high: right };
  return { near: -bottom, far: -top, low: left, high: right };
}

/** Infinite for a box that does not lie that way. Boxes may overlap, as a hand of cards does. */
function costOf(from: Extent, to: Extent): number {
  const middle = (to.near + to.far) / 2;
  const ahead = middle - (from.near + from.far) / 2;
  const offCentre = Math.abs(to.low + to.high - from.low - from.high) / 2;
  const isAlongside = middle <= from.far && offCentre > ahead;
  if (ahead <= 1 || isAlongside) return Infinity;
  const sideways = Math.max(0, to.low - from.high, from.low - to.high);
  return Math.max(0, to.near - from.near) + sideways * SIDEWAYS_COST + offCentre * OFF_CENTRE_COST;
}

/** The thing that a press in this direction leads to, if any lies that way. */
export function nextInDirection<Thing>(
  from: Box,
  direction: Direction,
  things: readonly Thing[],
  boxOf: (thing: Thing) => Box,
): Thing | undefined {
  const start = extentOf(from, direction);
  return things
    .map((thing) => ({ thing, cost: costOf(start, extentOf(boxOf(thing), direction)) }))
    .filter(({ cost }) => cost < Infinity)
    .sort((a, b) => a.cost - b.cost)[0]?.thing;
}
