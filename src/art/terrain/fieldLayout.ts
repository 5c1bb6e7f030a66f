import { blocksWalking, sizeOf, tileKindAt, type FieldMap } from '../../rules/battle/fieldMap';
import { TILE_PIXELS, type Tile } from '../../rules/core/geometry';
import type { Bounds } from '../kit/drawing';
import type { Point } from '../kit/paths';
import { resample, roundCorners, type Trail } from './trail';

/** Scenery round a map, wide enough to pan any tile clear of the portraits, the top bar and the hand. */
const MARGIN = { side: 96, top: 80, bottom: 168 };
/** What a laptop sees from furthest back, so that a small map is no bar to zooming out. */
const SMALLEST_PICTURE = { width: 1952, height: 1120 };

const CORNER_REACH = 28;
const TRAIL_STEP = 12;
/** A lane that ends within this many tiles of the edge runs on, this far in all. */
const EDGE_TILES = 5;
const RUN_OFF_TILES = 22;
const COMPASS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/** A rectangle of tiles from its top left one. */
export function tilesIn(corner: Tile, columns: number, rows: number): Tile[] {
  return Array.from({ length: columns * rows }, (_, index) => ({
    column: corner.column + (index % columns),
    row: corner.row + Math.floor(index / columns),
  }));
}

export function tilesOf(map: FieldMap): Tile[] {
  const { columns, rows } = sizeOf(map);
  return tilesIn({ column: 0, row: 0 }, columns, rows);
}

/** The map's tiles, in world pixels. */
export function mapBoundsOf(map: FieldMap): Bounds {
  const { columns, rows } = sizeOf(map);
  return { x: 0, y: 0, width: columns * TILE_PIXELS, height: rows * TILE_PIXELS };
}

/** What the camera may pan over. */
export function panBoundsOf(map: FieldMap): Bounds {
  const { width, height } = mapBoundsOf(map);
  const { side, top, bottom } = MARGIN;
  return { x: -side, y: -top, width: width + 2 * side, height: height + top + bottom };
}

/** All that the camera can see, and so all that is painted. */
export function pictureBoundsOf(map: FieldMap): Bounds {
  const pan = panBoundsOf(map);
  const width = Math.max(pan.width, SMALLEST_PICTURE.width);
  const height = Math.max(pan.height, SMALLEST_PICTURE.height);
  return {
    x: pan.x - (width - pan.width) / 2,
    y: pan.y - (height - pan.height) / 2,
    width,
    height,
  };
}

export function pixelCentre({ column, row }: Tile): Point {
  return [(column + 0.5) * TILE_PIXELS, (row + 0.5) * TILE_PIXELS];
}

/** Where a road that comes from `before` goes after `end`, if open ground leads straight on off the map. */
function runOff(map: FieldMap, end: Tile | undefined, before: Tile | undefined): Tile[] {
  if (!end || !before) return [];
  const ahead = ([across, down]: Point, tiles: number): Tile => ({
    column: end.column + across * tiles,
    row: end.row + down * tiles,
  });
  const likeness = ([across, down]: Point): number =>
    across * (end.column - before.column) + down * (end.row - before.row);
  const leadsOut = (way: Point): boolean => {
    const kinds = Array.from({ length: EDGE_TILES + 2 }, (_, tiles) =>
      tileKindAt(map, ahead(way, tiles)),
    );
    return kinds.includes(undefined) && !kinds.some((kind) => kind && blocksWalking(kind));
  };
  const [way] = COMPASS.filter((each) => likeness(each) >= 0 && leadsOut(each)).toSorted(
    (a, b) => likeness(b) - likeness(a),
  );
  return way ? [ahead(way, RUN_OFF_TILES)] : [];
}

/** The centre line of each lane as it is painted. */
export function laneTrails(map: FieldMap): Trail[] {
  return map.lanes.map((lane) => {
    const waypoints = [
      ...runOff(map, lane[0], lane[1]),
      ...lane,
      ...runOff(map, lane.at(-1), lane.at(-2)),
    ];
    return resample(roundCorners(waypoints.map(pixelCentre), CORNER_REACH), TRAIL_STEP);
  });
}
