import { tileKindAt, type FieldMap, type Land, type TileKind } from '../../rules/battle/fieldMap';
import type { Tile } from '../../rules/core/geometry';
import { memoise, standing, type Drawing } from '../kit/drawing';
import { scaled } from '../kit/marks';
import type { Point } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import { landProps, type LandProps } from '../props/landProps';
import { landRuins, type LandRuins } from '../props/landRuins';
import { mapBoundsOf, pictureBoundsOf, pixelCentre, tilesIn, tilesOf } from './fieldLayout';
import { pickFrom } from './ground';
import { summitSpots } from './reliefs';
import { isOnLandform } from './tileShapes';
import { gapTo } from './trail';

/** A sprite standing at a point in world pixels. */
export interface Decoration {
  x: number;
  y: number;
  sprite: string;
}

type Family = keyof LandProps | keyof LandRuins;

/** Each family's sizes, and the half width, height and depth that hold it at size 1. */
const FAMILIES: Record<Family, { sizes: number[]; room: [number, number, number] }> = {
  trees: { sizes: [0.95, 1.15], room: [33, 63, 12] },
  conifers: { sizes: [1, 1.2], room: [30, 62, 11] },
  rocks: { sizes: [1, 1.15], room: [28, 43, 9] },
  plants: { sizes: [0.9], room: [20, 21, 8] },
  props: { sizes: [0.9], room: [18, 17, 8] },
  walls: { sizes: [1], room: [26, 55, 9] },
  pillars: { sizes: [1], room: [21, 66, 9] },
  graves: { sizes: [1], room: [17, 30, 8] },
  landmarks: { sizes: [1], room: [84, 124, 22] },
};

const FAMILY_ON_TILE: Partial<Record<TileKind, Family>> = {
  rock: 'rocks',
  plant: 'plants',
  prop: 'props',
  pillar: 'pillars',
  grave: 'graves',
};
/** Trees outside the map stand this far from the middle of a road. */
const ROAD_CLEARANCE = 78;
const WILD_SPACING: Point = [46, 36];

/** The same drawings on every field of a land, so that they are baked once. */
const familySprites = memoise((land: Land, family: Family): Record<string, Drawing> => {
  const { sizes, room } = FAMILIES[family];
  const drawings = { ...landProps(land), ...landRuins(land) }[family].flatMap((markup) =>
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
});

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
    .filter(([px, py]) => px < -14 || py < -2 || px > right + 14 || py > bottom + 24)
    .filter((trunk) => !isOnLandform(map, trunk))
    .filter(([px, py]) => gapTo(road, [px, py - 20]) > ROAD_CLEARANCE);
}

/** The middle of the lower row of a landmark's block. */
function isFootOfLandmark(map: FieldMap, { column, row }: Tile): boolean {
  const block = tilesIn({ column: column - 1, row: row - 1 }, 3, 2);
  return block.every((tile) => tileKindAt(map, tile) === 'landmark');
}

export interface DecorationPlan {
  decoration: Decoration[];
  sprites: Record<string, Drawing>;
  trunks: Point[];
}

export function planDecoration(
  map: FieldMap,
  road: readonly Point[],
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

  for (const tile of tilesOf(map)) {
    const kind = tileKindAt(map, tile);
    if (!kind) continue;
    const [x, y] = pixelCentre(tile);
    const family = FAMILY_ON_TILE[kind];
    if (family) place(family, [x - 4 + scatter() * 6, y + 6 + scatter() * 5]);
    if (kind === 'wall') place('walls', [x, y + 14]);
    if (isFootOfLandmark(map, tile)) place('landmarks', [x, y + 4]);
    if (kind === 'tree')
      plantTree([x + (tile.row % 2 ? 2 : -12) + scatter() * 10, y + 3 + scatter() * 12]);
  }
  wildTrunks(map, road, scatter).forEach(plantTree);
  for (const spot of summitSpots(map, scatter)) place(scatter() < 0.7 ? 'conifers' : 'rocks', spot);
  plan.decoration.sort((a, b) => a.y - b.y);
  return plan;
}
