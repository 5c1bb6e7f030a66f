import {
  centreOf,
  isWithin,
  sameTile,
  tileAt,
  TILE_UNITS,
  type Point,
  type Tile,
} from '../../core/geometry';
import { cellOf, createGrid, isOpen, tileOfCell, WALL, type Grid } from '../../core/grid';
import { flowToward, NO_CELL, type FlowField } from '../../core/pathfinding';
import { blocksWalking, MAP_COLUMNS, MAP_ROWS, tileKindAt, type FieldMap } from '../fieldMap';
import { nearestOnTracks, pointOnTrack, trackOf, type Track } from './lanes';

/** Enemies prefer the road, and break a blockade only when there is no way round. */
const ROAD_COST = 2;
const ROUGH_COST = 3;
export const BLOCKADE_COST = 2000;
const ROAD_HALF_WIDTH = TILE_UNITS * 1.25;

/** Flow fields over one grid, each worked out when it is first wanted. */
export class Ways {
  private readonly fields = new Map<number, FlowField>();
  private towardBase: FlowField | undefined;

  constructor(
    readonly grid: Grid,
    private readonly doorsteps: readonly Tile[],
  ) {}

  toBase(): FlowField {
    this.towardBase ??= flowToward(this.grid, this.doorsteps);
    return this.towardBase;
  }

  toTile(tile: Tile): FlowField {
    const cell = cellOf(this.grid, tile);
    const known = this.fields.get(cell);
    if (known) return known;
    const field = flowToward(this.grid, [tile]);
    this.fields.set(cell, field);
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
  /** Where each lane's enemies end their march, if nothing turns them aside. */
  readonly arrivals: readonly Point[];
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

function arrivalOf(ways: Ways, track: Track): Point {
  const { next } = ways.toBase();
  let cell = cellOf(ways.grid, tileAt(pointOnTrack(track, 0)));
  while ((next[cell] ?? NO_CELL) !== NO_CELL) cell = next[cell] ?? NO_CELL;
  return centreOf(tileOfCell(ways.grid, cell));
}

type FixedTerrain = Omit<Terrain, 'barred'> & { readonly footprint: readonly Tile[] };

/** Every battle on a map shares its flow fields. */
const terrainsByMap = new WeakMap<FieldMap, FixedTerrain>();

function terrainOf(map: FieldMap, footprint: readonly Tile[]): FixedTerrain {
  const tracks = map.lanes.map(trackOf);
  const ground = createGrid(MAP_COLUMNS, MAP_ROWS, (tile) => {
    const isTaken = footprint.some((taken) => sameTile(taken, tile));
    return isTaken || blocksWalking(tileKindAt(map, tile)) ? WALL : 1;
  });
  const roads = createGrid(MAP_COLUMNS, MAP_ROWS, (tile) => {
    if (!isOpen(ground, tile)) return WALL;
    const centre = centreOf(tile);
    const isRoad = isWithin(centre, nearestOnTracks(tracks, centre), ROAD_HALF_WIDTH);
    return isRoad ? ROAD_COST : ROUGH_COST;
  });
  const open = new Ways(roads, footprint.flatMap(sidesOf));
  const arrivals = tracks.map((track) => arrivalOf(open, track));
  return { ground, tracks, arrivals, open, footprint };
}

export function createTerrain(map: FieldMap, footprint: readonly Tile[]): Terrain {
  const known = terrainsByMap.get(map);
  const fixed = known?.footprint === footprint ? known : terrainOf(map, footprint);
  terrainsByMap.set(map, fixed);
  const { ground, tracks, arrivals, open } = fixed;
  return { ground, tracks, arrivals, open, barred: open };
}

export function trackAt({ tracks }: Terrain, lane: number): Track {
  const track = tracks[lane];
  if (!track) throw new Error(`The map has no lane ${lane}`);
  return track;
}
