import {
  centreOf,
  distance,
  isWithin,
  tileAt,
  type Point,
  type Tile,
} from '../../../core/geometry';
import { cellOf, isOpen, tileOfCell } from '../../../core/grid';
import { lowestBy } from '../../../core/numbers';
import { NO_CELL } from '../../../core/pathfinding';
import { shuffled, streamOf } from '../../../core/random';
import type { Battle } from '../../battle';
import { nearestOnTracks } from '../../ground/lanes';
import { nearestOnWagon } from '../../ground/wagon';
import { unitsOf } from './errand';

/** In tiles from the wagon: the ground that the opening view shows clear of the panels. */
const IN_VIEW = { across: 13, above: 5, below: 7 };
/** In tiles: the room that a totem, a house or a brazier leaves round what is there already. */
const CLEARANCE = { wagon: 9, portal: 5, road: 2, plot: 2.5, feature: 2.5 };
/** How much further from its site a thing goes, at most, to be in nothing's way. */
const DETOUR = 6;
/** No two sites are this near each other. */
const APART = 8;
/** Where sites are sought on a field that names too few. */
const CORNERS = [
  [-1, -1],
  [1, 1],
  [1, -1],
  [-1, 1],
] as const;

function isReachable({ terrain }: Battle, tile: Tile): boolean {
  const { remaining } = terrain.open.toBase();
  return isOpen(terrain.ground, tile) && remaining[cellOf(terrain.ground, tile)] !== Infinity;
}

/** Every tile from which the wagon can be walked to. */
function reachableTiles(battle: Battle): Tile[] {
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

function isInView({ state: { base } }: Battle, { x, y }: Point): boolean {
  const isLevel = y >= base.y - unitsOf(IN_VIEW.above) && y <= base.y + unitsOf(IN_VIEW.below);
  return isLevel && Math.abs(x - base.x) <= unitsOf(IN_VIEW.across);
}

function isClear({ map, state, terrain }: Battle, place: Point): boolean {
  const isNear = (tile: Tile, tiles: number): boolean =>
    isWithin(centreOf(tile), place, unitsOf(tiles));
  return !(
    isWithin(state.base, place, unitsOf(CLEARANCE.wagon)) ||
    map.lanes.some(([portal]) => portal && isNear(portal, CLEARANCE.portal)) ||
    map.features?.some(({ tile }) => isNear(tile, CLEARANCE.feature)) ||
    isWithin(nearestOnTracks(terrain.tracks, place), place, unitsOf(CLEARANCE.road))
  );
}

/** Where a player sees a thing at once and a hero can walk to it, without covering a plot. */
function shownPlaces(battle: Battle): Point[] {
  const plots = battle.map.slots.map(centreOf);
  return reachableTiles(battle)
    .map(centreOf)
    .filter((place) => isInView(battle, place))
    .filter((place) => !plots.some((plot) => isWithin(plot, place, unitsOf(CLEARANCE.plot))));
}

/** Those of them that are in nothing's way, if any is. */
export function freePlaces(battle: Battle): Point[] {
  const shown = shownPlaces(battle);
  const clear = shown.filter((place) => isClear(battle, place));
  return clear.length > 0 ? clear : shown;
}

/** Gives each thing a far place of its own: the free one nearest to one of the field's sites. */
export function atSites<Thing>(
  battle: Battle,
  things: readonly Thing[],
): { thing: Thing; at: Point }[] {
  const { map, setup, state } = battle;
  const named = (map.sites ?? []).map(centreOf);
  const corners = CORNERS.map(([across, down]) => ({
    x: state.base.x + unitsOf(across * IN_VIEW.across),
    y: state.base.y + unitsOf(down * IN_VIEW.below),
  }));
  let places = shownPlaces(battle);
  const sites = (named.length >= things.length ? named : corners).map((site) => {
    const costOf = (place: Point): number =>
      distance(place, site) + (isClear(battle, place) ? 0 : unitsOf(DETOUR));
    const nearest = lowestBy(places, costOf) ?? nearestReachable(battle, site);
    places = places.filter((place) => !isWithin(place, nearest, unitsOf(APART)));
    return nearest;
  });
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
