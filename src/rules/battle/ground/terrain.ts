import {
  centreOf,
  isWithin,
  sameTile,
  tileAt,
  TILE_UNITS,
  type Point,
  type Tile,
} from '../../core/geometry';
import { cellOf, createGrid, tileOfCell, WALL, type Grid } from '../../core/grid';
import { NO_CELL, searchFrom, type FlowField, type Search } from '../../core/pathfinding';
import { blocksWalking, sizeOf, tileKindAt, type FieldMap } from '../fieldMap';
import { nearestOnTracks, pointOnTrack, trackOf, type Track } from './lanes';

/** Enemies prefer the road, and break a blockade only when there is no way round. */
const ROAD_COST = 2;
const ROUGH_COST = 3;
export const BLOCKADE_COST = 2000;
const ROAD_HALF_WIDTH = TILE_UNITS * 1.25;

/** Flow fields over one grid, each worked out when it is first wanted. */
export class Ways {
  private readonly fields = new Map<number, Search>();
  private towardBase: Search | undefined;

  constructor(
    readonly grid: Grid,
    private readonly doorsteps: readonly Tile[],
  ) {}

  /** With `from` it is as `toTile`, since a rolling wagon needs a new field at every tile. */
  toBase(from?: Tile): FlowField {
    this.towardBase ??= searchFrom(this.grid, this.doorsteps);
    this.towardBase.spreadTo(from ? cellOf(this.grid, from) : NO_CELL);
    return this.towardBase;
  }

  /** Most chases are short, so with `from` only the way from that tile is sure to be known. */
  toTile(tile: Tile, from?: Tile): FlowField {
    const cell = cellOf(this.grid, tile);
    const field = this.fields.get(cell) ?? searchFrom(this.grid, [tile]);
    this.fields.set(cell, field);
    field.spreadTo(from ? cellOf(this.grid, from) : NO_CELL);
    return field;
  }

  withBlockades(tiles: readonly Tile[]): Ways {
    const grid = { ...this.grid, costs: this.grid.costs.slice() };
    for (const tile of tiles) grid.costs[cellOf(grid, tile)] = BLOCKADE_COST;
    return new Ways(grid, this.doorsteps);
  }
}

export interface Terrain {
  /** Where heroes can walk, all of it equally quick. */
  readonly ground: Grid;
  readonly tracks: readonly Track[];
  /** The enemies' ways as the map has them, and as blockades leave them. */
  readonly open: Ways;
  barred: Ways;
}

function sidesOf({ column, row }: Tile): Tile[] {
  return [
    { column: column - 1, row },
    { column: column + 1, row },
    { column, row: row - 1 },
    { column, row: row + 1 },
  ];
}

/** A map's ground with nothing on it: its tracks, and what each tile costs an enemy. */
interface BareGround {
  readonly tracks: readonly Track[];
  readonly roads: Grid;
}

function bareGroundOf(map: FieldMap): BareGround {
  const tracks = map.lanes.map(trackOf);
  const { columns, rows } = sizeOf(map);
  const roads = createGrid(columns, rows, (tile) => {
    if (blocksWalking(tileKindAt(map, tile))) return WALL;
    const centre = centreOf(tile);
    const isRoad = isWithin(centre, nearestOnTracks(tracks, centre), ROAD_HALF_WIDTH);
    return isRoad ? ROAD_COST : ROUGH_COST;
  });
  return { tracks, roads };
}

function footprintOf({ column, row }: Tile): Tile[] {
  const span = [-1, 0, 1];
  return span.flatMap((down) =>
    span.map((across) => ({ column: column + across, row: row + down })),
  );
}

function terrainOf({ tracks, roads }: BareGround, wagon: Tile | null): Terrain {
  const footprint = wagon ? footprintOf(wagon) : [];
  const costs = roads.costs.slice();
  for (const tile of footprint) costs[cellOf(roads, tile)] = WALL;
  const ground = { ...roads, costs: costs.map((cost) => (cost === WALL ? WALL : 1)) };
  const open = new Ways({ ...roads, costs }, footprint.flatMap(sidesOf));
  return { ground, tracks, open, barred: open };
}

const bareGrounds = new WeakMap<FieldMap, BareGround>();

/** Battles on a map share its flow fields for as long as the wagon is on the same tile. */
const lastTerrains = new WeakMap<FieldMap, { wagon: Tile | null; terrain: Terrain }>();

/** `wagon` is the middle one of the nine tiles that it stands on, if there is a wagon. */
export function createTerrain(map: FieldMap, wagon: Tile | null): Terrain {
  const last = lastTerrains.get(map);
  const isSame = last && (last.wagon && wagon ? sameTile(last.wagon, wagon) : last.wagon === wagon);
  if (isSame) return { ...last.terrain };
  const bare = bareGrounds.get(map) ?? bareGroundOf(map);
  const terrain = terrainOf(bare, wagon);
  bareGrounds.set(map, bare);
  lastTerrains.set(map, { wagon, terrain });
  return { ...terrain };
}

export function trackAt({ tracks }: Terrain, lane: number): Track {
  const track = tracks[lane];
  if (!track) throw new Error(`The map has no lane ${lane}`);
  return track;
}

/** Where a lane's enemies end their march, if nothing turns them aside. */
export function arrivalOf({ open }: Terrain, track: Track): Point {
  const start = tileAt(pointOnTrack(track, 0));
  const { next } = open.toBase(start);
  let cell = cellOf(open.grid, start);
  while ((next[cell] ?? NO_CELL) !== NO_CELL) cell = next[cell] ?? NO_CELL;
  return centreOf(tileOfCell(open.grid, cell));
}
