import type { Tile } from '../../rules/core/geometry';

export function tile(column: number, row: number): Tile {
  return { column, row };
}
