import type { Tile } from './geometry';
import { lowestBy } from './numbers';

/** The cost of a tile that cannot be entered. */
export const WALL = 0;

/** What each tile costs to walk onto, row by row. A cell is a tile's index in `costs`. */
export interface Grid {
  readonly columns: number;
  readonly rows: number;
  readonly costs: Uint16Array;
}

const STRAIGHT = 10;
const DIAGONAL = 14;
const STEPS = [
  { dx: 1, dy: 0 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 0, dy: -1 },
  { dx: 1, dy: 1 },
  { dx: -1, dy: 1 },
  { dx: 1, dy: -1 },
  { dx: -1, dy: -1 },
] as const;

export function createGrid(columns: number, rows: number, costOf: (tile: Tile) => number): Grid {
  const grid = { columns, rows, costs: new Uint16Array(columns * rows) };
  grid.costs.forEach((_, cell) => {
    grid.costs[cell] = costOf(tileOfCell(grid, cell));
  });
  return grid;
}

export function cellOf(grid: Grid, tile: Tile): number {
  return tile.row * grid.columns + tile.column;
}

export function tileOfCell(grid: Grid, cell: number): Tile {
  return { column: cell % grid.columns, row: Math.floor(cell / grid.columns) };
}

export function costAt(grid: Grid, column: number, row: number): number {
  if (column < 0 || column >= grid.columns) return WALL;
  return grid.costs[row * grid.columns + column] ?? WALL;
}

export function isOpen(grid: Grid, tile: Tile): boolean {
  return costAt(grid, tile.column, tile.row) !== WALL;
}

/**
 * Visits each cell one step away with the cost of that step. A diagonal step never cuts a wall's
 * corner, and costs as much as the dearest tile it brushes.
 */
export function forEachStep(
  grid: Grid,
  cell: number,
  visit: (next: number, cost: number) => void,
): void {
  const { column, row } = tileOfCell(grid, cell);
  for (const { dx, dy } of STEPS) {
    const ahead = costAt(grid, column + dx, row + dy);
    if (ahead === WALL) continue;
    const next = cell + dy * grid.columns + dx;
    if (dx === 0 || dy === 0) {
      visit(next, ahead * STRAIGHT);
      continue;
    }
    const beside = costAt(grid, column + dx, row);
    const below = costAt(grid, column, row + dy);
    if (beside !== WALL && below !== WALL) visit(next, Math.max(ahead, beside, below) * DIAGONAL);
  }
}

/** The cost between two tiles if nothing were in the way and every tile cost 1. */
export function openDistance(a: Tile, b: Tile): number {
  const across = Math.abs(a.column - b.column);
  const down = Math.abs(a.row - b.row);
  return STRAIGHT * Math.max(across, down) + (DIAGONAL - STRAIGHT) * Math.min(across, down);
}

/** The tile itself if it is open, or if no tile is. */
export function nearestOpenTile(grid: Grid, tile: Tile): Tile {
  if (isOpen(grid, tile)) return tile;
  const tiles = Array.from(grid.costs, (_, cell) => tileOfCell(grid, cell));
  const open = tiles.filter((other) => isOpen(grid, other));
  return lowestBy(open, (other) => openDistance(other, tile)) ?? tile;
}
