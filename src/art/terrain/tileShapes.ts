import { tileKindAt, sizeOf, type FieldMap, type TileKind } from '../../rules/battle/fieldMap';
import { clamp, TILE_PIXELS, type Tile } from '../../rules/core/geometry';
import { between, rounded, type Point } from '../kit/paths';
import type { Scatter } from '../kit/scatter';
import { pictureBoundsOf, tilesIn } from './fieldLayout';

// Turns patches of square tiles into the smooth outlines of lakes and the like.

/** An outline closes this many tiles outside the picture, where its bank cannot be seen. */
const OVERRUN_TILES = 3;
const WOBBLE = 5;

/** Each side of a tile, clockwise: the way to the neighbour, and the corners that it runs between. */
const SIDES = [
  { out: [0, -1], from: [0, 0], to: [1, 0] },
  { out: [1, 0], from: [1, 0], to: [1, 1] },
  { out: [0, 1], from: [1, 1], to: [0, 1] },
  { out: [-1, 0], from: [0, 1], to: [0, 0] },
] as const;

/** Beyond the map, what is on the nearest tile of its edge: a river runs on. */
export function kindRunningOn(map: FieldMap, { column, row }: Tile): TileKind | undefined {
  const { columns, rows } = sizeOf(map);
  return tileKindAt(map, { column: clamp(column, 0, columns - 1), row: clamp(row, 0, rows - 1) });
}

/** The tiles of these kinds, in the map and in the scenery round it. */
export function patchOf(map: FieldMap, kinds: readonly TileKind[]): Tile[] {
  const { x, y, width, height } = pictureBoundsOf(map);
  const tiles = (pixels: number): number => Math.round(pixels / TILE_PIXELS);
  const corner = { column: tiles(x) - OVERRUN_TILES, row: tiles(y) - OVERRUN_TILES };
  const spare = 2 * OVERRUN_TILES;
  return tilesIn(corner, tiles(width) + spare, tiles(height) + spare).filter((tile) =>
    kinds.some((kind) => kind === kindRunningOn(map, tile)),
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
