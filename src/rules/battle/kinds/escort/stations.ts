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
import { isStunned } from '../../combat/qualities';
import { enemiesInSquare } from '../../combat/targeting';
import { trackAt } from '../../ground/terrain';
import { pointOnTrack } from '../../ground/lanes';
import { destinationOf } from '../../orders/heroOrders';
import { walkTo, type HeroUnit } from '../../units';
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

function isBusy(battle: Battle, hero: HeroUnit): boolean {
  if (!isAlive(hero) || hero.path.length > 0 || isStunned(battle, hero)) return true;
  return hero.heldId !== null || enemiesInSquare(battle, hero).length > 0;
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

/** A hero with something to fight stays and fights, and catches up afterwards. */
export function keepStations(battle: Battle): void {
  for (const hero of battle.state.heroes) {
    const station = stationOf(battle, hero);
    if (!station) continue;
    reviewPost(battle, hero, station);
    if (station.postedUntil !== null || isBusy(battle, hero)) continue;
    const step = nextStep(battle, hero, placeOf(battle, station.offset));
    if (step && !walksIntoHarm(battle, hero, step)) walkTo(hero, step);
  }
}
