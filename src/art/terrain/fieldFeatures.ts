import { blocksWalking, tileKindAt, type FieldMap } from '../../rules/battle/fieldMap';
import type { Tile } from '../../rules/core/geometry';
import { at } from '../kit/marks';
import type { Scatter } from '../kit/scatter';
import { pixelCentre, tilesIn, tilesOf } from './fieldLayout';
import type { LandLook } from './landLooks';
import { ledge, pool } from './landforms';

/** A pool or a cliff that stands in for some of a wood's trees, and is just as impassable. */
export interface Feature {
  markup: string;
  /** Tiles that it covers, which need no tree. */
  covers: Tile[];
  /** Tiles in front of it, where a rock hides less of it than a tree would. */
  fronts: Tile[];
}

const POOL_COLUMNS = 4;
const CLIFF_COLUMNS = 7;
const FEATURE_ROWS = 3;
/** The interface hides the top and bottom rows, so a site's row matters more than its column. */
const ROW_WEIGHT = 10;

function below(corner: Tile, rows: number, columns = 0): Tile {
  return { column: corner.column + columns, row: corner.row + rows };
}

/** The block of trees, open on the given side, that lies nearest to `wish`. */
function findSite(map: FieldMap, columns: number, openRow: number, wish: Tile): Tile | undefined {
  const isOpen = (tile: Tile): boolean => !blocksWalking(tileKindAt(map, tile));
  const sites = tilesOf(map).filter(
    (corner) =>
      tilesIn(corner, columns, FEATURE_ROWS).every((tile) => tileKindAt(map, tile) === 'tree') &&
      tilesIn(below(corner, openRow), columns, 1).filter(isOpen).length >= columns / 2,
  );
  const fromWish = (tile: Tile): number =>
    Math.abs(tile.row - wish.row) * ROW_WEIGHT + Math.abs(tile.column - wish.column);
  return sites.toSorted((a, b) => fromWish(a) - fromWish(b))[0];
}

export function fieldFeatures(map: FieldMap, look: LandLook, scatter: Scatter): Feature[] {
  const features: Feature[] = [];
  const cliff = findSite(map, CLIFF_COLUMNS, FEATURE_ROWS, {
    column: 10 + Math.floor(scatter() * 14),
    row: 4,
  });
  if (cliff) {
    const [x, y] = pixelCentre(below(cliff, 0, 3));
    features.push({
      markup: at(x, y + 8, ledge(122, 48, 22, look, scatter)),
      covers: tilesIn(below(cliff, 2, 1), CLIFF_COLUMNS - 2, 1),
      fronts: [below(cliff, 2), below(cliff, 2, CLIFF_COLUMNS - 1)],
    });
  }
  const pond = findSite(map, POOL_COLUMNS, -1, { column: 18, row: 12 });
  if (pond && pond.row > (cliff?.row ?? 0) + FEATURE_ROWS) {
    const [x, y] = pixelCentre(below(pond, 0.6, 1.5));
    features.push({
      markup: at(x, y, pool(64, 31, look, scatter)),
      covers: tilesIn(pond, POOL_COLUMNS, 2),
      fronts: tilesIn(below(pond, 2), POOL_COLUMNS, 1),
    });
  }
  return features;
}
