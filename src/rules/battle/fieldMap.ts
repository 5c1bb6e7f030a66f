import type { Tile } from '../core/geometry';
import type { PlacedFeature } from './features/feature';
import type { Road } from './kinds/escort/road';

/** A saved formation's tiles are laid out round a wagon on this one. */
export const CENTRE_TILE: Tile = { column: 20, row: 11 };

export type Land = 'forest' | 'frost' | 'ash';

/** What a character of `FieldMap.tiles` puts on its tile. Each land draws them its own way. */
const TILE_LEGEND = {
  '.': 'ground',
  T: 'tree',
  R: 'rock',
  b: 'plant',
  f: 'flowers',
  p: 'prop',
  s: 'shadow',
  '~': 'water',
  '=': 'bridge',
  X: 'chasm',
  M: 'cliff',
  W: 'wall',
  I: 'pillar',
  G: 'grave',
  /** In a block three across and two down. */
  L: 'landmark',
  '#': 'paving',
  w: 'crops',
} as const;

export type TileKind = (typeof TILE_LEGEND)[keyof typeof TILE_LEGEND];

/** A road three tiles wide. A portal stands on its first point; the last is the wagon or an exit. */
export type Lane = readonly Tile[];

/** Something that the player works, such as a sluice. It is a spell whose aim is fixed. */
export interface Device {
  readonly skillId: string;
  /** Where it stands. */
  readonly tile: Tile;
  readonly aim: Tile;
}

/** The only source of a battlefield's ground, obstacles, decoration, portals and tower slots. */
export interface FieldMap {
  readonly id: string;
  readonly land: Land;
  /** Rows of equal length, in characters from `TILE_LEGEND`. */
  readonly tiles: readonly string[];
  readonly lanes: readonly Lane[];
  readonly slots: readonly Tile[];
  /** Where the wagon starts, if not on the middle tile. */
  readonly wagon?: Tile;
  /** Set on a boss's own field, which is one screen: the camera rests on `focus`, not on the wagon. */
  readonly arena?: { readonly focus: Tile };
  /** The lanes, by index, that are drawn as narrow dirt paths and not paved. They play the same. */
  readonly footpaths?: readonly number[];
  /** Open tiles far out round the wagon, where a kind of battle may put totems, parts or houses. */
  readonly sites?: readonly Tile[];
  /** Only on a field for an escort. */
  readonly road?: Road;
  /** Hills, fords, kegs and the like: three to six suit a field of one screen. */
  readonly features?: readonly PlacedFeature[];
  readonly device?: Device;
}

export function sizeOf({ tiles }: FieldMap): { columns: number; rows: number } {
  return { columns: tiles[0]?.length ?? 0, rows: tiles.length };
}

export function wagonTileOf(map: FieldMap): Tile {
  const { columns, rows } = sizeOf(map);
  return map.wagon ?? { column: Math.floor(columns / 2), row: Math.floor(rows / 2) };
}

export function tileKindAt(map: FieldMap, tile: Tile): TileKind | undefined {
  const legend: Readonly<Record<string, TileKind>> = TILE_LEGEND;
  return legend[map.tiles[tile.row]?.[tile.column] ?? ''];
}

const OPEN_KINDS: ReadonlySet<TileKind | undefined> = new Set<TileKind>([
  'ground',
  'plant',
  'flowers',
  'prop',
  'shadow',
  'bridge',
  'paving',
  'crops',
]);

/** Nothing on the ground stops a shot. */
export function blocksWalking(kind: TileKind | undefined): boolean {
  return !OPEN_KINDS.has(kind);
}
