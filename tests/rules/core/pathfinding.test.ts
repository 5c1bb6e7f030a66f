import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellOf, createGrid, isOpen, openDistance, WALL } from '../../../src/rules/core/grid';
import { findPath, NO_CELL, searchFrom } from '../../../src/rules/core/pathfinding';
import { tile } from '../../support/battle';

const SIDE = 9;
const SEEDED = { seed: 1, numRuns: 300 };
const anyTile = fc.record({ column: fc.nat(SIDE - 1), row: fc.nat(SIDE - 1) });
const anyGrid = fc
  .array(fc.nat(3), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE })
  .map((rolls) =>
    createGrid(SIDE, SIDE, ({ column, row }) => (rolls[row * SIDE + column] ? 1 : WALL)),
  );

function gridOf(rows: string[]) {
  return createGrid(rows[0]!.length, rows.length, ({ column, row }) =>
    rows[row]![column] === '#' ? WALL : 1,
  );
}

test('a path joins its ends by single steps over open tiles and cuts no corner', () => {
  fc.assert(
    fc.property(anyGrid, anyTile, anyTile, (grid, start, goal) => {
      const path = findPath(grid, start, goal);
      fc.pre(path !== undefined);
      expect([path[0], path.at(-1)]).toEqual([start, goal]);
      path.slice(1).forEach((to, index) => {
        const from = path[index]!;
        expect(Math.max(Math.abs(to.column - from.column), Math.abs(to.row - from.row))).toBe(1);
        const touched = [to, tile(to.column, from.row), tile(from.column, to.row)];
        expect(touched.every((each) => isOpen(grid, each))).toBe(true);
      });
    }),
    SEEDED,
  );
});

test('A* finds a path exactly when the flow field does, and one as short', () => {
  fc.assert(
    fc.property(anyGrid, anyTile, anyTile, (grid, start, goal) => {
      const path = findPath(grid, start, goal);
      const length = path?.reduce(
        (sum, to, index) => sum + openDistance(path[index - 1] ?? to, to),
        0,
      );
      const search = searchFrom(grid, [goal]);
      search.spreadTo(NO_CELL);
      expect(length ?? Infinity).toBe(search.remaining[cellOf(grid, start)]);
    }),
    SEEDED,
  );
});

test('a path goes round a wall, and does not squeeze between two corners', () => {
  expect(findPath(gridOf(['.#.', '...']), tile(0, 0), tile(2, 0))).toEqual([
    tile(0, 0),
    tile(0, 1),
    tile(1, 1),
    tile(2, 1),
    tile(2, 0),
  ]);
  expect(findPath(gridOf(['.#', '#.']), tile(0, 0), tile(1, 1))).toBeUndefined();
});
