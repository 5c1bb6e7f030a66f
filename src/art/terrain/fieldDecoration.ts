import { tileKindAt, type FieldMap, type Land, type TileKind } from '../../rules/battle/fieldMap';
import { sameTile, type Tile } from '../../rules/core/geometry';
import { memoise, standing, type Drawing } from '../kit/drawing';
import { scaled } from '../kit/marks';
import type { Point } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import { landProps, type LandProps } from '../props/landProps';
import type { Feature } from './fieldFeatures';
import { mapBoundsOf, pictureBoundsOf, pixelCentre, tilesIn, tilesOf } from './fieldLayout';
import { pickFrom } from './ground';
import { gapTo } from './trail';
import { isByWater } from './waters';

/** A sprite standing at a point in world pixels. */
export interface Decoration {
  x: number;
  y: number;
  sprite: string;
}

type Family = keyof LandProps;

/** Each family's sizes, and the half width, height and depth that hold it at size 1. */
const FAMILIES: Record<Family, { sizes: number[]; room: [number, number, number] }> = {
  trees: { sizes: [0.95, 1.15], room: [33, 63, 12] },
  conifers: { sizes: [1, 1.2], room: [30, 62, 11] },
  rocks: { sizes: [1, 1.15], room: [28, 43, 9] },
  plants: { sizes: [0.9], room: [20, 21, 8] },
  props: { sizes: [0.9], room: [18, 17, 8] },
};

const FAMILY_ON_TILE: Partial<Record<TileKind, Family>> = {
  rock: 'rocks',
  plant: 'plants',
  prop: 'props',
};
/** Trees outside the map stand this far from the middle of a road. */
const ROAD_CLEARANCE = 78;
const WILD_SPACING: Point = [46, 36];

function familySprites(land: Land, family: Family): Record<string, Drawing> {
  const { sizes, room } = FAMILIES[family];
  const drawings = landProps(land)[family].flatMap((markup) =>
    sizes.map((size) =>
      standing(
        scaled(size, markup),
        Math.ceil(room[0] * size),
        Math.ceil(room[1] * size),
        Math.ceil(room[2] * size),
      ),
    ),
  );
  return Object.fromEntries(
    drawings.map((drawing, index) => [`${land}_${family}_${index}`, drawing]),
  );
}

/** Broadleaves and conifers grow in stands that blend at their edges. */
export function standAt([x, y]: Point, scatter: Scatter): 'trees' | 'conifers' {
  return Math.sin(x / 130 + Math.cos(y / 170) * 2) + scatter() > 0.75 ? 'conifers' : 'trees';
}

/** Trunks for the woods beyond the map's edge. */
function wildTrunks(map: FieldMap, road: readonly Point[], scatter: Scatter): Point[] {
  const { x, y, width, height } = pictureBoundsOf(map);
  const [across, down] = WILD_SPACING;
  const { width: right, height: bottom } = mapBoundsOf(map);
  return tilesIn({ column: 0, row: 0 }, Math.ceil(width / across) + 1, Math.ceil(height / down) + 2)
    .map(({ column, row }): Point => [
      x + (column + (row % 2) / 2 + scatter() * 0.5 - 0.5) * across,
      y + (row + scatter() * 0.5) * down,
    ])
    .filter(([px, py]) => px < -14 || py < 0 || px > right + 14 || py > bottom + 24)
    .filter((trunk) => !isByWater(map, trunk))
    .filter(([px, py]) => gapTo(road, [px, py - 20]) > ROAD_CLEARANCE);
}

export interface DecorationPlan {
  decoration: Decoration[];
  sprites: Record<string, Drawing>;
  trunks: Point[];
}

export function planDecoration(
  map: FieldMap,
  road: readonly Point[],
  features: readonly Feature[],
  scatter: Scatter,
): DecorationPlan {
  const plan: DecorationPlan = { decoration: [], sprites: {}, trunks: [] };
  const spritesOf = memoise((family: Family) => familySprites(map.land, family));
  const place = (family: Family, [x, y]: Point): void => {
    Object.assign(plan.sprites, spritesOf(family));
    plan.decoration.push({
      x: Math.round(x),
      y: Math.round(y),
      sprite: pickFrom(Object.keys(spritesOf(family)), scatter),
    });
  };
  const plantTree = (trunk: Point): void => {
    plan.trunks.push(trunk);
    place(standAt(trunk, scatter), trunk);
  };
  const featureHas = (part: 'covers' | 'fronts', tile: Tile): boolean =>
    features.some((feature) => feature[part].some((other) => sameTile(other, tile)));

  for (const tile of tilesOf(map)) {
    const kind = featureHas('fronts', tile) ? 'rock' : tileKindAt(map, tile);
    if (!kind || featureHas('covers', tile)) continue;
    const [x, y] = pixelCentre(tile);
    const family = FAMILY_ON_TILE[kind];
    if (family) place(family, [x - 4 + scatter() * 6, y + 6 + scatter() * 5]);
    if (kind === 'tree')
      plantTree([x + (tile.row % 2 ? 2 : -12) + scatter() * 10, y + 3 + scatter() * 12]);
  }
  wildTrunks(map, road, scatter).forEach(plantTree);
  plan.decoration.sort((a, b) => a.y - b.y);
  return plan;
}
