import FlatQueue from 'flatqueue';
import type { Tile } from './geometry';
import { cellOf, forEachStep, isOpen, openDistance, tileOfCell, type Grid } from './grid';

export const NO_CELL = -1;

/** For every cell, the next cell on the cheapest way to a goal, and what is left to pay. */
export interface FlowField {
  readonly next: Int16Array;
  readonly remaining: Float64Array;
}

/** Spreads out from the goals, cheapest first. With `until`, it is A* and stops on that tile. */
function search(grid: Grid, goals: readonly Tile[], until?: Tile): FlowField {
  const next = new Int16Array(grid.costs.length).fill(NO_CELL);
  const remaining = new Float64Array(grid.costs.length).fill(Infinity);
  const settled = new Uint8Array(grid.costs.length);
  const lastCell = until ? cellOf(grid, until) : NO_CELL;
  const frontier = new FlatQueue<number>();
  for (const goal of goals.filter((tile) => isOpen(grid, tile))) {
    remaining[cellOf(grid, goal)] = 0;
    frontier.push(cellOf(grid, goal), 0);
  }
  while (frontier.length > 0) {
    const cell = frontier.pop() ?? lastCell;
    if (cell === lastCell) break;
    if (settled[cell]) continue;
    settled[cell] = 1;
    forEachStep(grid, cell, (neighbour, cost) => {
      const total = (remaining[cell] ?? Infinity) + cost;
      if (total >= (remaining[neighbour] ?? Infinity)) return;
      remaining[neighbour] = total;
      next[neighbour] = cell;
      const estimate = until ? openDistance(tileOfCell(grid, neighbour), until) : 0;
      frontier.push(neighbour, total + estimate);
    });
  }
  return { next, remaining };
}

export function flowToward(grid: Grid, goals: readonly Tile[]): FlowField {
  return search(grid, goals);
}

/** The tiles of a cheapest walk, from `start` to `goal` inclusive, if there is one. */
export function findPath(grid: Grid, start: Tile, goal: Tile): Tile[] | undefined {
  if (!isOpen(grid, start)) return undefined;
  const { next, remaining } = search(grid, [goal], start);
  if (remaining[cellOf(grid, start)] === Infinity) return undefined;
  const path: Tile[] = [];
  for (let cell = cellOf(grid, start); cell !== NO_CELL; cell = next[cell] ?? NO_CELL) {
    path.push(tileOfCell(grid, cell));
  }
  return path;
}
