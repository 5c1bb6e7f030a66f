import FlatQueue from 'flatqueue';
import type { Tile } from './geometry';
import { cellOf, forEachStep, isOpen, openDistance, tileOfCell, type Grid } from './grid';

export const NO_CELL = -1;

/** For every cell, the next cell on the cheapest way to a goal, and what is left to pay. */
export interface FlowField {
  readonly next: Int16Array;
  readonly remaining: Float64Array;
}

/** A flow field that is worked out only as far as it has been asked for. */
export interface Search extends FlowField {
  /** Spreads until the way from this cell is final, or with `NO_CELL` until every way is. */
  spreadTo(cell: number): void;
}

/** Spreads out from the goals, cheapest first. With `toward`, it is A* and leans to that tile. */
export function searchFrom(grid: Grid, goals: readonly Tile[], toward?: Tile): Search {
  const next = new Int16Array(grid.costs.length).fill(NO_CELL);
  const remaining = new Float64Array(grid.costs.length).fill(Infinity);
  const settled = new Uint8Array(grid.costs.length);
  const frontier = new FlatQueue<number>();
  for (const goal of goals.filter((tile) => isOpen(grid, tile))) {
    remaining[cellOf(grid, goal)] = 0;
    frontier.push(cellOf(grid, goal), 0);
  }

  function settle(cell: number): void {
    settled[cell] = 1;
    forEachStep(grid, cell, (neighbour, cost) => {
      const total = (remaining[cell] ?? Infinity) + cost;
      if (total >= (remaining[neighbour] ?? Infinity)) return;
      remaining[neighbour] = total;
      next[neighbour] = cell;
      const estimate = toward ? openDistance(tileOfCell(grid, neighbour), toward) : 0;
      frontier.push(neighbour, total + estimate);
    });
  }

  function spreadTo(lastCell: number): void {
    while (lastCell === NO_CELL || !settled[lastCell]) {
      const cell = frontier.pop();
      if (cell === undefined) return;
      if (!settled[cell]) settle(cell);
    }
  }

  return { next, remaining, spreadTo };
}

/** The tiles of a cheapest walk, from `start` to `goal` inclusive, if there is one. */
export function findPath(grid: Grid, start: Tile, goal: Tile): Tile[] | undefined {
  if (!isOpen(grid, start)) return undefined;
  const { next, remaining, spreadTo } = searchFrom(grid, [goal], start);
  spreadTo(cellOf(grid, start));
  if (remaining[cellOf(grid, start)] === Infinity) return undefined;
  const path: Tile[] = [];
  for (let cell = cellOf(grid, start); cell !== NO_CELL; cell = next[cell] ?? NO_CELL) {
    path.push(tileOfCell(grid, cell));
  }
  return path;
}
