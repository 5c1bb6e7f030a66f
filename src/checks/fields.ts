// What every map must have to be played, and what a chapter's fields must have to be worth playing.
import { tilesOf } from '../art/terrain/fieldLayout';
import {
  blocksWalking,
  CENTRE_TILE,
  sizeOf,
  tileKindAt,
  wagonTileOf,
  type FieldMap,
} from '../rules/battle/fieldMap';
import { nearestOnTracks, trackOf } from '../rules/battle/ground/lanes';
import type { Catalogue } from '../rules/catalogue';
import { centreOf, distance, TILE_UNITS, type Tile } from '../rules/core/geometry';

const LEAST_OPEN_SHARE = 0.75;
/** These are in tiles. */
const WOODS_DEPTH = 6;
const PORTAL_RANGE = [11, 17] as const;
const ABOVE_OR_BELOW = 8;
const NEAREST_SITE = 9;
/** What the first archer tower covers. */
const PLOT_REACH = 4.1;

/** What is wrong if the test fails, and the test. */
type Rule = readonly [fault: string, holds: (map: FieldMap, catalogue: Catalogue) => boolean];

const isOpen = (map: FieldMap, tile: Tile): boolean => !blocksWalking(tileKindAt(map, tile));
const apart = (a: Tile, b: Tile): number => Math.hypot(a.column - b.column, a.row - b.row);
const isBetween = (value: number, least: number, most: number): boolean =>
  value >= least && value <= most;
const portalsOf = ({ lanes }: FieldMap): Tile[] => lanes.flatMap((lane) => lane.at(0) ?? []);
const keyOf = ({ column, row }: Tile): string => `${column},${row}`;

function canWalkBetween(map: FieldMap, places: readonly Tile[]): boolean {
  const reached = new Map(places.slice(0, 1).map((tile) => [keyOf(tile), tile]));
  for (const { column, row } of reached.values()) {
    const sides = [-1, 1].flatMap((step) => [
      { column: column + step, row },
      { column, row: row + step },
    ]);
    for (const side of sides) if (isOpen(map, side)) reached.set(keyOf(side), side);
  }
  return places.every((tile) => isOpen(map, tile) && reached.has(keyOf(tile)));
}

function hasWoodsOnlyAtEdges(map: FieldMap): boolean {
  const { columns, rows } = sizeOf(map);
  const depthOf = ({ column, row }: Tile): number =>
    Math.min(column, row, columns - 1 - column, rows - 1 - row);
  return tilesOf(map).every(
    (tile) => tileKindAt(map, tile) !== 'tree' || depthOf(tile) < WOODS_DEPTH,
  );
}

function hasWaysAboveAndBelow(map: FieldMap): boolean {
  const drops = portalsOf(map).map(({ row }) => row - wagonTileOf(map).row);
  return Math.min(...drops) <= -ABOVE_OR_BELOW && Math.max(...drops) >= ABOVE_OR_BELOW;
}

function hasRoomForFormation(map: FieldMap, { expeditionTuning }: Catalogue): boolean {
  const wagon = wagonTileOf(map);
  return expeditionTuning.formation.every(({ column, row }) =>
    isOpen(map, {
      column: column - CENTRE_TILE.column + wagon.column,
      row: row - CENTRE_TILE.row + wagon.row,
    }),
  );
}

function hasSiteInEachCorner(map: FieldMap): boolean {
  const wagon = wagonTileOf(map);
  const far = (map.sites ?? []).filter((site) => apart(site, wagon) >= NEAREST_SITE);
  return (
    new Set(far.map(({ column, row }) => `${column < wagon.column} ${row < wagon.row}`)).size === 4
  );
}

/** The lanes, sites and features that a tower on the plot would cover. */
function usesOf({ lanes, sites = [], features = [] }: FieldMap, plot: Tile): number {
  const at = centreOf(plot);
  const points = [
    ...lanes.map((lane) => nearestOnTracks([trackOf(lane)], at)),
    ...[...sites, ...features.map(({ tile }) => tile)].map(centreOf),
  ];
  return points.filter((point) => distance(at, point) <= PLOT_REACH * TILE_UNITS).length;
}

const EVERY_MAP: readonly Rule[] = [
  [
    'has rows of unequal length',
    (map) => map.tiles.every((row) => row.length === sizeOf(map).columns),
  ],
  [
    'has a tile that is not in the legend',
    (map) => tilesOf(map).every((tile) => tileKindAt(map, tile)),
  ],
  [
    'has a portal, plot or site that cannot be walked to',
    (map) => canWalkBetween(map, [...portalsOf(map), ...map.slots, ...(map.sites ?? [])]),
  ],
];

const CHAPTER_FIELD: readonly Rule[] = [
  [
    'is less than three quarters open ground',
    (map) =>
      tilesOf(map).filter((tile) => isOpen(map, tile)).length >=
      tilesOf(map).length * LEAST_OPEN_SHARE,
  ],
  ['has woods away from its edges', hasWoodsOnlyAtEdges],
  ['does not have 3 or 4 lanes', ({ lanes }) => isBetween(lanes.length, 3, 4)],
  ['lacks a way in from above or from below', hasWaysAboveAndBelow],
  [
    `has a portal that is not ${PORTAL_RANGE.join(' to ')} tiles from the wagon`,
    (map) =>
      portalsOf(map).every((portal) => isBetween(apart(portal, wagonTileOf(map)), ...PORTAL_RANGE)),
  ],
  ['blocks a place in the formation', hasRoomForFormation],
  ['does not have 3 to 5 plots', ({ slots }) => isBetween(slots.length, 3, 5)],
  ['has a plot with only one use', (map) => map.slots.every((plot) => usesOf(map, plot) >= 2)],
  ['lacks a site in a far corner', hasSiteInEachCorner],
  [
    'has fewer than 3 features on open ground',
    (map) => (map.features ?? []).filter(({ tile }) => isOpen(map, tile)).length >= 3,
  ],
];

export function unfitFields(catalogue: Catalogue): string[] {
  const chapterFields = new Set(catalogue.chapters.flatMap(({ maps }) => maps));
  return Object.values(catalogue.maps).flatMap((map) =>
    [...EVERY_MAP, ...(chapterFields.has(map.id) ? CHAPTER_FIELD : [])]
      .filter(([, holds]) => !holds(map, catalogue))
      .map(([fault]) => `maps/${map.id} ${fault}`),
  );
}
