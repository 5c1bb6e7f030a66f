import type { Counts } from '../rules/battle/kpi';
import type { Tile } from '../rules/core/geometry';
import { sumOf } from '../rules/core/numbers';

/** Single tiles are too small to carry a figure, so kills are gathered in squares this wide. */
const STRETCH_TILES = 2;

/** Its column and row are those of its middle, which may fall between tiles. */
interface Stretch extends Tile {
  readonly kills: number;
}

/** The kills on each stretch of ground, fewest first. */
export function stretchesOf(heatmap: Counts): Stretch[] {
  const middleOf = (tile: number): number =>
    Math.floor(tile / STRETCH_TILES) * STRETCH_TILES + (STRETCH_TILES - 1) / 2;
  const stretches = new Map<string, Stretch>();
  for (const [tile, kills] of Object.entries(heatmap)) {
    const [column = 0, row = 0] = tile.split(',').map(Number).map(middleOf);
    const key = `${column},${row}`;
    stretches.set(key, { column, row, kills: kills + (stretches.get(key)?.kills ?? 0) });
  }
  return [...stretches.values()].toSorted((a, b) => a.kills - b.kills);
}

export function killsIn(heatmap: Counts): number {
  return sumOf(Object.values(heatmap), (kills) => kills);
}
