import {
  along,
  centreOf,
  distance,
  distanceSquared,
  isWithin,
  stepToward,
  tileAt,
  TILE_UNITS,
  type Point,
} from '../../core/geometry';
import { cellOf, tileOfCell } from '../../core/grid';
import { NO_CELL, type FlowField } from '../../core/pathfinding';
import { isAlive } from '../../effects/combatant';
import type { Battle, Route } from '../battle';
import { defOf, resistsForcedMovement } from '../combat/qualities';
import { attackIfReady } from '../combat/shots';
import type { Detour } from '../state';
import { face, walkTo, type Enemy, type HeroUnit, type Unit } from '../units';
import { blockadeOn } from './blockades';
import { canStandAt, spreadCrowd } from './crowd';
import type { Ways } from './terrain';
import { nearestOnWagon } from './wagon';

/** Jumps and knockbacks are made in steps this short, so that they stop at obstacles. */
const HOP = TILE_UNITS / 4;

/** Rage ignores blockades. */
function waysOf({ terrain }: Battle, enemy: Enemy): Ways {
  return enemy.rageSeconds > 0 ? terrain.open : terrain.barred;
}

function attackAt(battle: Battle, enemy: Enemy, target: Unit, at: Point): void {
  enemy.state = 'attacking';
  face(enemy, at);
  attackIfReady(battle, enemy, target, at);
}

/** One step down a flow field. Where the field ends or has no way, it heads straight for `goal`. */
function follow(battle: Battle, enemy: Enemy, field: FlowField, goal: Point, step: number): void {
  const ways = waysOf(battle, enemy);
  const next = field.next[cellOf(ways.grid, tileAt(enemy))] ?? NO_CELL;
  enemy.state = 'moving';
  if (next === NO_CELL || defOf(battle, enemy).flying) {
    return walkTo(enemy, stepToward(enemy, goal, step));
  }
  const tile = tileOfCell(ways.grid, next);
  const centre = centreOf(tile);
  const blockade = ways === battle.terrain.open ? undefined : blockadeOn(battle, tile);
  if (blockade) return attackAt(battle, enemy, blockade, centre);
  // Half its offset keeps the point inside the tile.
  const waypoint = { x: centre.x + (enemy.offset.x >> 1), y: centre.y + (enemy.offset.y >> 1) };
  walkTo(enemy, stepToward(enemy, waypoint, step));
}

function walkToward(battle: Battle, enemy: Enemy, goal: Point): void {
  const field = waysOf(battle, enemy).toTile(tileAt(goal), tileAt(enemy));
  follow(battle, enemy, field, goal, enemy.speed);
}

function detourToFollow(battle: Battle, enemy: Enemy): Detour | undefined {
  const { detour } = battle.state;
  if (!detour || enemy.visitedDetourId === detour.id) return undefined;
  if (defOf(battle, enemy).flying || resistsForcedMovement(battle, enemy)) return undefined;
  if (isWithin(enemy, detour, TILE_UNITS)) enemy.visitedDetourId = detour.id;
  const isFollowing = enemy.targetId === detour.id;
  return isFollowing || isWithin(enemy, detour, detour.radius) ? detour : undefined;
}

function detectedHero({ state }: Battle, enemy: Enemy): HeroUnit | undefined {
  if (enemy.rageSeconds > 0) return undefined;
  let nearest: HeroUnit | undefined;
  let nearestGap = enemy.detectRange * enemy.detectRange + 1;
  for (const hero of state.heroes) {
    const gap = distanceSquared(hero, enemy);
    if (gap >= nearestGap || !isAlive(hero)) continue;
    nearest = hero;
    nearestGap = gap;
  }
  return nearest;
}

function act(battle: Battle, enemy: Enemy): void {
  const { base } = battle.state;
  const edge = nearestOnWagon(battle, enemy);
  enemy.toGoal = distance(enemy, edge);
  const detour = detourToFollow(battle, enemy);
  const hero = detour
    ? undefined
    : (battle.kind.preyOf?.(battle, enemy) ?? detectedHero(battle, enemy));
  enemy.targetId = (detour ?? hero ?? base).id;
  if (detour) return walkToward(battle, enemy, detour);
  if (hero && isWithin(enemy, hero, enemy.attackRange)) return attackAt(battle, enemy, hero, hero);
  if (hero) return walkToward(battle, enemy, hero);
  if (isWithin(enemy, edge, enemy.attackRange)) return attackAt(battle, enemy, base, edge);
  if (enemy.post) return walkTo(enemy, enemy.post);
  follow(battle, enemy, waysOf(battle, enemy).toBase(tileAt(enemy)), edge, enemy.speed);
}

function leap(battle: Battle, enemy: Enemy, point: Point): void {
  if (canStandAt(battle, enemy, point)) walkTo(enemy, point);
}

function shift(battle: Battle, enemy: Enemy, length: number): void {
  for (let moved = 0; moved < Math.abs(length); moved += HOP) {
    const edge = nearestOnWagon(battle, enemy);
    if (length < 0) leap(battle, enemy, along(enemy, battle.state.base, -HOP));
    else if (!isWithin(enemy, edge, enemy.attackRange)) {
      follow(battle, enemy, waysOf(battle, enemy).toBase(tileAt(enemy)), edge, HOP);
    }
  }
}

/** Enemies find their own way to the wagon, and turn aside for heroes and signposts. */
export const ROAMING_ROUTE: Route = { act, shift, leap, tidy: spreadCrowd };
