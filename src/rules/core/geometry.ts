/** Positions are whole numbers of units, 32 to a pixel, so every machine agrees on them. */
const UNITS_PER_PIXEL = 32;
export const TILE_PIXELS = 32;
export const TILE_UNITS = TILE_PIXELS * UNITS_PER_PIXEL;

/** A position in units. */
export interface Point {
  x: number;
  y: number;
}

export interface Tile {
  readonly column: number;
  readonly row: number;
}

/** `| 0` turns -0 into 0, which would otherwise make engines box every coordinate that it touches. */
export function toWhole(units: number): number {
  return Math.round(units) | 0;
}

export function fromPixels(pixels: number): number {
  return toWhole(pixels * UNITS_PER_PIXEL);
}

export function toPixels(units: number): number {
  return units / UNITS_PER_PIXEL;
}

export function tileAt(point: Point): Tile {
  return { column: Math.floor(point.x / TILE_UNITS), row: Math.floor(point.y / TILE_UNITS) };
}

export function centreOf(tile: Tile): Point {
  return {
    x: toWhole((tile.column + 0.5) * TILE_UNITS),
    y: toWhole((tile.row + 0.5) * TILE_UNITS),
  };
}

export function sameTile(a: Tile, b: Tile): boolean {
  return a.column === b.column && a.row === b.row;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(highest, Math.max(lowest, value));
}

export function distanceSquared(a: Point, b: Point): number {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  return dx * dx + dy * dy;
}

/** Unlike `Math.hypot`, a square root is exactly rounded everywhere. */
export function distance(a: Point, b: Point): number {
  return toWhole(Math.sqrt(distanceSquared(a, b)));
}

export function isWithin(a: Point, b: Point, radius: number): boolean {
  return distanceSquared(a, b) <= radius * radius;
}

/** The point `length` from `from` on the line through `toward`; it may lie past it. */
export function along(from: Point, toward: Point, length: number): Point {
  const whole = distance(from, toward);
  if (whole === 0) return { x: from.x, y: from.y };
  return {
    x: from.x + toWhole(((toward.x - from.x) * length) / whole),
    y: from.y + toWhole(((toward.y - from.y) * length) / whole),
  };
}

/** Like `along`, but stops on arrival. */
export function stepToward(from: Point, goal: Point, step: number): Point {
  return isWithin(from, goal, step) ? { x: goal.x, y: goal.y } : along(from, goal, step);
}

export function nearestInSquare(point: Point, centre: Point, halfSide: number): Point {
  return {
    x: clamp(point.x, centre.x - halfSide, centre.x + halfSide),
    y: clamp(point.y, centre.y - halfSide, centre.y + halfSide),
  };
}

export function nearestOnSegment(point: Point, start: Point, end: Point): Point {
  const lengthSquared = distanceSquared(start, end);
  if (lengthSquared === 0) return start;
  const dx = end.x - start.x;
  const dy = end.y - start.y;
  const share = clamp(((point.x - start.x) * dx + (point.y - start.y) * dy) / lengthSquared, 0, 1);
  return { x: start.x + toWhole(dx * share), y: start.y + toWhole(dy * share) };
}
