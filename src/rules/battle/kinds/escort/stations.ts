// Heroes who stand in the guard ring keep their places as it moves, so nobody has to be walked by hand.
import {
  centreOf,
  distance,
  fromPixels,
  isWithin,
  stepToward,
  tileAt,
  TILE_UNITS,
  type Point,
  type Tile,
} from '../../../core/geometry';
import { isOpen } from '../../../core/grid';
import { findPath } from '../../../core/pathfinding';
import { isAlive } from '../../../effects/combatant';
import type { Battle } from '../../battle';
import { TICKS_PER_SECOND } from '../../clock';
import { covers } from '../../combat/areas';
import { releaseLock } from '../../combat/locks';
import { isStunned } from '../../combat/qualities';
import { enemiesInSquare } from '../../combat/targeting';
import { trackAt } from '../../ground/terrain';
import { pointOnTrack } from '../../ground/lanes';
import { destinationOf } from '../../orders/heroOrders';
import { slideTo, walkTo, type HeroUnit } from '../../units';
import { escortOf, type Station } from './task';

/** How far the wagon goes past a posted hero before it follows. */
const LEFT_BEHIND = 2 * TILE_UNITS;
/** It rolls at least this far after the hero gets there, so that a post to the side or rear is held too. */
const SHORTEST_WATCH = 5 * TILE_UNITS;
/** Where the roadside is closed, a hero walks on the road, this many tiles clear of the wagon's middle. */
const IN_FILE = 2;
/** A post this near the wagon is in its way, and is given up. */
const IN_THE_WAY = 3 * TILE_UNITS;
const PROBE = TILE_UNITS / 2;
/** Where a hero whose place is taken looks for another, in tiles from it, nearest first. */
const SIDESTEPS: readonly Tile[] = [0, 1, -1, 2, -2]
  .flatMap((row, _, steps) => steps.map((column) => ({ column, row })))
  .sort((a, b) => a.column * a.column + a.row * a.row - (b.column * b.column + b.row * b.row));

/** Whoever has a foot in the guard ring counts. */
export function isByWagon({ state, catalogue }: Battle, point: Point): boolean {
  return isWithin(point, state.base, (catalogue.battleTuning.guardRingTiles + 0.5) * TILE_UNITS);
}

function offsetOf({ state }: Battle, tile: Tile): Tile {
  const wagon = tileAt(state.base);
  return { column: tile.column - wagon.column, row: tile.row - wagon.row };
}

export function firstStations(battle: Battle): Station[] {
  return battle.state.heroes.map((hero) => ({
    heroId: hero.id,
    offset: offsetOf(battle, tileAt(hero)),
    postedUntil: null,
  }));
}

export function stationOf(battle: Battle, hero: HeroUnit): Station | undefined {
  return escortOf(battle).stations.find(({ heroId }) => heroId === hero.id);
}

function watchEndOf({ state }: Battle, hero: HeroUnit): number {
  return Math.max(centreOf(destinationOf(hero)).x + LEFT_BEHIND, state.base.x + SHORTEST_WATCH);
}

/** An order into the ring changes a hero's place in it. Any other posts the hero until the wagon has gone by. */
export function noteOrder(battle: Battle, hero: HeroUnit): void {
  const station = stationOf(battle, hero);
  if (!station) return;
  const tile = destinationOf(hero);
  if (isByWagon(battle, centreOf(tile))) {
    station.offset = offsetOf(battle, tile);
    station.postedUntil = null;
  } else {
    station.postedUntil = watchEndOf(battle, hero);
  }
}

function placeOf(battle: Battle, { column, row }: Tile): Point {
  const { state, terrain } = battle;
  const beside = { x: state.base.x + column * TILE_UNITS, y: state.base.y + row * TILE_UNITS };
  if (isOpen(terrain.ground, tileAt(beside))) return beside;
  const tiles = (column < 0 ? -1 : 1) * (IN_FILE + (row > 0 ? 2 : 1));
  return pointOnTrack(trackAt(terrain, 0), escortOf(battle).travelled + tiles * TILE_UNITS);
}

function isClearTo({ terrain }: Battle, from: Point, to: Point): boolean {
  for (let length = distance(from, to); length > 0; length -= PROBE) {
    if (!isOpen(terrain.ground, tileAt(stepToward(from, to, length)))) return false;
  }
  return true;
}

function nextStep(battle: Battle, hero: HeroUnit, place: Point): Point | undefined {
  const { ground } = battle.terrain;
  const length = Math.round(fromPixels(hero.stats.moveSpeed) / TICKS_PER_SECOND);
  const straight = stepToward(hero, place, length);
  if (isOpen(ground, tileAt(straight)) && isClearTo(battle, hero, place)) return straight;
  const next = findPath(ground, tileAt(hero), tileAt(place))?.[1];
  return next && stepToward(hero, centreOf(next), length);
}

/** Points a whole tile apart are never on one tile, wherever the wagon has rolled to. */
function isFree(point: Point, taken: readonly Point[]): boolean {
  return taken.every(
    ({ x, y }) => Math.max(Math.abs(x - point.x), Math.abs(y - point.y)) >= TILE_UNITS,
  );
}

/** Its own place, or while another hero has that, the nearest free one in the ring. */
function freePlaceOf(battle: Battle, offset: Tile, taken: readonly Point[]): Point {
  const own = placeOf(battle, offset);
  if (isFree(own, taken)) return own;
  const others = SIDESTEPS.map(({ column, row }) =>
    placeOf(battle, { column: offset.column + column, row: offset.row + row }),
  );
  return others.find((place) => isByWagon(battle, place) && isFree(place, taken)) ?? own;
}

function walksIntoHarm({ state }: Battle, hero: HeroUnit, step: Point): boolean {
  return state.areas.some((area) => area.hostile && covers(area, step) && !covers(area, hero));
}

function reviewPost(battle: Battle, hero: HeroUnit, station: Station): void {
  const { base } = battle.state;
  if (station.postedUntil === null) return;
  if (hero.path.length > 0) station.postedUntil = watchEndOf(battle, hero);
  const isInTheWay = isWithin(centreOf(destinationOf(hero)), base, IN_THE_WAY);
  if (isInTheWay || base.x >= station.postedUntil) station.postedUntil = null;
}

/** Where a hero is staying or going instead of its place, if anywhere. */
function spotOf(
  battle: Battle,
  hero: HeroUnit,
  station: Station,
  taken: readonly Point[],
): Point | undefined {
  if (hero.path.length > 0) return centreOf(destinationOf(hero));
  if (station.postedUntil !== null || isStunned(battle, hero)) return hero;
  const holdsAnEnemy = hero.heldId !== null && isByWagon(battle, hero) && isFree(hero, taken);
  return holdsAnEnemy ? hero : undefined;
}

function stepTo(battle: Battle, hero: HeroUnit, place: Point): void {
  const step = nextStep(battle, hero, place);
  if (!step || walksIntoHarm(battle, hero, step)) return;
  releaseLock(battle, hero);
  // One who fights as it goes keeps facing its target.
  if (enemiesInSquare(battle, hero).length > 0) slideTo(hero, step);
  else walkTo(hero, step);
}

/** Heroes fight as they walk. One who holds an enemy stands, until the ring leaves it behind. */
export function keepStations(battle: Battle): void {
  const taken: Point[] = [];
  const walkers: [HeroUnit, Station][] = [];
  for (const hero of battle.state.heroes) {
    const station = stationOf(battle, hero);
    if (!station) continue;
    reviewPost(battle, hero, station);
    if (!isAlive(hero)) continue;
    const spot = spotOf(battle, hero, station, taken);
    if (spot) taken.push(spot);
    else walkers.push([hero, station]);
  }
  for (const [hero, { offset }] of walkers) {
    const place = freePlaceOf(battle, offset, taken);
    taken.push(place);
    stepTo(battle, hero, place);
  }
}
