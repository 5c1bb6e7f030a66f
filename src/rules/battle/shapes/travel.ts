import {
  centreOf,
  distance,
  isWithin,
  stepToward,
  tileAt,
  TILE_UNITS,
  type Point,
} from '../../core/geometry';
import { cellOf, isOpen } from '../../core/grid';
import { NO_CELL } from '../../core/pathfinding';
import type { Battle } from '../battle';
import { isHeroHeld } from '../bosses/fight';
import { breakLockOn, releaseLock } from '../combat/locks';
import { resistsForcedMovement } from '../combat/qualities';
import { crashThrough } from '../features/blasts';
import { placesAt } from '../orders/heroOrders';
import { face, placeAt, positionOf, type Enemy, type HeroUnit, type Unit } from '../units';

/** Runs and throws are made in steps this short, so that they stop at obstacles. */
const HOP = TILE_UNITS / 4;
/** The way to the wagon ends this near its middle. */
const DOORSTEP = 3 * TILE_UNITS;

/** How far a run in a straight line gets before the ground stops it. */
export function endOfRun({ terrain }: Battle, from: Point, goal: Point): Point {
  let reached = from;
  for (let run = HOP; run < distance(from, goal) + HOP; run += HOP) {
    const next = stepToward(from, goal, run);
    if (!isOpen(terrain.ground, tileAt(next))) break;
    reached = next;
  }
  return reached;
}

/** Open ground from which a hero could walk back, so that no jump strands one. */
function isFooting({ terrain, objective, state }: Battle, point: Point): boolean {
  const tile = tileAt(point);
  if (!isOpen(terrain.ground, tile)) return false;
  if (!objective.hasWagon || isWithin(point, state.base, DOORSTEP)) return true;
  return terrain.open.toBase().next[cellOf(terrain.open.grid, tile)] !== NO_CELL;
}

/** The middle of the free tile at `goal`, or of the first on the way back. Only a free hero moves. */
export function landingNear(battle: Battle, traveller: Unit, goal: Point): Point {
  if (traveller.kind !== 'hero' || isHeroHeld(battle, traveller)) return positionOf(traveller);
  for (let back = 0; back < distance(goal, traveller); back += HOP) {
    const point = stepToward(goal, traveller, back);
    if (!isFooting(battle, point)) continue;
    const places = placesAt(battle, traveller, tileAt(point)).map(centreOf);
    const landing = places.find((place) => isFooting(battle, place));
    if (landing) return landing;
  }
  return positionOf(traveller);
}

/** The hero is there at once, as if it had been ordered there. The caller announces its arrival. */
export function carryHero(battle: Battle, hero: HeroUnit, landing: Point): void {
  releaseLock(battle, hero);
  hero.targetId = null;
  hero.path = [];
  face(hero, landing);
  placeAt(hero, landing);
  battle.kind.hearOrder?.(battle, hero);
}

/** Throws or drags an enemy toward a point, as far as the ground lets it go. */
export function fling(battle: Battle, enemy: Enemy, goal: Point): void {
  if (enemy.hp === 0 || resistsForcedMovement(battle, enemy)) return;
  const from = positionOf(enemy);
  breakLockOn(battle, enemy);
  for (let moved = 0; moved < distance(from, goal); moved += HOP) {
    battle.route.leap(battle, enemy, stepToward(enemy, goal, HOP));
  }
  placeAt(enemy, enemy);
  crashThrough(battle, from, enemy);
  battle.emit({ type: 'flung', unitId: enemy.id, from });
}
