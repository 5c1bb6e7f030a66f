import { tileKindAt, sizeOf, type FieldMap, type TileKind } from '../../rules/battle/fieldMap';
import { clamp, TILE_PIXELS, type Tile } from '../../rules/core/geometry';
import { between, rounded, type Point } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import { pictureBoundsOf, tilesIn } from './fieldLayout';

// Turns patches of square tiles into the smooth outlines of lakes and the like.

/** An outline closes this many tiles outside the picture, where its bank cannot be seen. */
const OVERRUN_TILES = 3;
const WOBBLE = 5;
const BANK = 16;

/** Each side of a tile, clockwise: the way to the neighbour, and the corners that it runs between. */
const SIDES = [
  { out: [0, -1], from: [0, 0], to: [1, 0] },
  { out: [1, 0], from: [1, 0], to: [1, 1] },
  { out: [0, 1], from: [1, 1], to: [0, 1] },
  { out: [-1, 0], from: [0, 1], to: [0, 0] },
] as const;

/** What a bridge crosses: a chasm if one touches it, and otherwise water. */
function underBridge(map: FieldMap, { column, row }: Tile): TileKind {
  const around = tilesIn({ column: column - 3, row: row - 3 }, 7, 7);
  return around.some((tile) => tileKindAt(map, tile) === 'chasm') ? 'chasm' : 'water';
}

/** Whether a ford lies on this tile, with the river on both sides of it. */
function isWaded(map: FieldMap, { column, row }: Tile): boolean {
  const isWater = (across: number, down: number): boolean =>
    [1, 2, 3].some(
      (step) =>
        tileKindAt(map, { column: column + across * step, row: row + down * step }) === 'water',
    );
  const isInFord = map.features?.some(
    ({ id, tile }) =>
      id === 'ford' && Math.abs(tile.column - column) <= 1 && Math.abs(tile.row - row) <= 1,
  );
  if (!isInFord) return false;
  return (isWater(-1, 0) && isWater(1, 0)) || (isWater(0, -1) && isWater(0, 1));
}

/** The lie of the land: it runs on under bridges and fords, and beyond the map as it is at the edge. */
function lieAt(map: FieldMap, tile: Tile): TileKind | undefined {
  const { columns, rows } = sizeOf(map);
  const nearest = { column: clamp(tile.column, 0, columns - 1), row: clamp(tile.row, 0, rows - 1) };
  if (isWaded(map, tile)) return 'water';
  const kind = tileKindAt(map, nearest);
  return kind === 'bridge' ? underBridge(map, nearest) : kind;
}

/** Whether a tree here would stand in water, over a chasm or on a cliff's face. */
export function isOnLandform(map: FieldMap, [x, y]: Point): boolean {
  return [-BANK, BANK].some((step) => {
    const column = Math.floor((x + step) / TILE_PIXELS);
    const kind = lieAt(map, { column, row: Math.floor((y + step) / TILE_PIXELS) });
    return kind === 'water' || kind === 'chasm' || kind === 'cliff';
  });
}

/** The tiles of this kind, in the map and in the scenery round it. */
export function patchOf(map: FieldMap, kind: TileKind): Tile[] {
  const { x, y, width, height } = pictureBoundsOf(map);
  const tiles = (pixels: number): number => Math.round(pixels / TILE_PIXELS);
  const corner = { column: tiles(x) - OVERRUN_TILES, row: tiles(y) - OVERRUN_TILES };
  const spare = 2 * OVERRUN_TILES;
  return tilesIn(corner, tiles(width) + spare, tiles(height) + spare).filter(
    (tile) => lieAt(map, tile) === kind,
  );
}

/** Closed loops of tile corners. An island's runs the other way, so a fill leaves it out. */
function loopsRound(tiles: readonly Tile[]): Point[][] {
  const inside = new Set(tiles.map(({ column, row }) => `${column},${row}`));
  const onward = new Map<string, Point[]>();
  for (const { column, row } of tiles) {
    for (const { out, from, to } of SIDES) {
      if (inside.has(`${column + out[0]},${row + out[1]}`)) continue;
      const start = `${column + from[0]},${row + from[1]}`;
      onward.set(start, [...(onward.get(start) ?? []), [column + to[0], row + to[1]]]);
    }
  }
  const loops: Point[][] = [];
  for (const ends of onward.values()) {
    const loop: Point[] = [];
    for (let end = ends.pop(); end; end = onward.get(end.join())?.pop()) loop.push(end);
    if (loop.length > 0) loops.push(loop);
  }
  return loops;
}

function smoothed(loop: readonly Point[]): Point[] {
  return loop.map((point, index) => between(point, loop.at(index - 1) ?? point, 0.5));
}

/** Path data for the ground that the tiles cover, with no trace of their corners. */
export function outlineOf(tiles: readonly Tile[], scatter: Scatter): string {
  const toWorld = (tilesAlong: number): number =>
    tilesAlong * TILE_PIXELS + (scatter() - 0.5) * WOBBLE;
  return loopsRound(tiles)
    .map((loop) => (loop.length > 10 ? smoothed(smoothed(smoothed(loop))) : loop))
    .map((loop) => rounded(loop.map(([x, y]) => [toWorld(x), toWorld(y)])))
    .join('');
}
