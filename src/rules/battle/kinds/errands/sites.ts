import { centreOf, distance, tileAt, type Point, type Tile } from '../../../core/geometry';
import { cellOf, isOpen, tileOfCell } from '../../../core/grid';
import { lowestBy } from '../../../core/numbers';
import { NO_CELL } from '../../../core/pathfinding';
import { shuffled, streamOf } from '../../../core/random';
import type { Battle } from '../../battle';
import { nearestOnWagon } from '../../ground/wagon';
import { unitsOf } from './errand';

/** In tiles from the wagon: where sites are sought on a field that names too few. */
const CORNERS = [
  [-13, -5],
  [13, 5],
  [13, -5],
  [-13, 5],
] as const;

export function isReachable({ terrain }: Battle, tile: Tile): boolean {
  const { remaining } = terrain.open.toBase();
  return isOpen(terrain.ground, tile) && remaining[cellOf(terrain.ground, tile)] !== Infinity;
}

/** Every tile from which the wagon can be walked to. */
export function reachableTiles(battle: Battle): Tile[] {
  const { ground } = battle.terrain;
  const tiles = Array.from(ground.costs, (_, cell) => tileOfCell(ground, cell));
  return tiles.filter((tile) => isReachable(battle, tile));
}

export function nearestReachable(battle: Battle, point: Point): Point {
  const tile = tileAt(point);
  if (isReachable(battle, tile)) return centreOf(tile);
  const places = reachableTiles(battle).map(centreOf);
  return lowestBy(places, (place) => distance(place, point)) ?? centreOf(tile);
}

/** Gives each thing a far place of its own that a hero can walk to. */
export function atSites<Thing>(
  battle: Battle,
  things: readonly Thing[],
): { thing: Thing; at: Point }[] {
  const { map, setup, state } = battle;
  const named = (map.sites ?? []).filter((tile) => isReachable(battle, tile)).map(centreOf);
  const corners = (): Point[] =>
    CORNERS.map(([across, down]) =>
      nearestReachable(battle, {
        x: state.base.x + unitsOf(across),
        y: state.base.y + unitsOf(down),
      }),
    );
  const sites = named.length >= things.length ? named : corners();
  return shuffled(streamOf(setup.seed, 'sites'), sites).flatMap((at, index) => {
    const thing = things[index];
    return thing === undefined ? [] : { thing, at };
  });
}

/** The tiles of the walk from a point to the wagon's side. */
export function wayHome({ terrain }: Battle, from: Point): Tile[] {
  const { next } = terrain.open.toBase();
  const way: Tile[] = [];
  let cell = cellOf(terrain.ground, tileAt(from));
  for (; cell !== NO_CELL; cell = next[cell] ?? NO_CELL) way.push(tileOfCell(terrain.ground, cell));
  return way;
}

export function isByWagon(battle: Battle, point: Point, tiles: number): boolean {
  return distance(point, nearestOnWagon(battle, point)) <= unitsOf(tiles);
}

/** A hero who is sent onto the wagon goes to its side, since that is where things are brought. */
export function besideWagon(battle: Battle, hero: Point, tile: Tile): Tile {
  return isByWagon(battle, centreOf(tile), 0) ? (wayHome(battle, hero).at(-1) ?? tile) : tile;
}
