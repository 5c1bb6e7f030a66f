import {
  along,
  distance,
  distanceSquared,
  fromPixels,
  isWithin,
  TILE_UNITS,
  type Point,
} from '../../core/geometry';
import { costAt, WALL, type Grid } from '../../core/grid';
import type { Battle } from '../battle';
import { defOf } from '../combat/qualities';
import { isFixture, slideTo, type Enemy, type Unit } from '../units';
import { BLOCKADE_COST } from './terrain';
import { nearestOnWagon } from './wagon';

/** Enemies nearer than this push each other apart. A throng packs tighter, which is cheaper. */
const ELBOW_ROOM = fromPixels(36);
const THRONG_ELBOW_ROOM = fromPixels(22);
/** Just inside the reach of most blows, so that a ring forms round a hero. */
const HERO_ROOM = fromPixels(27);
/** Each looks at no more neighbours than this, so a tick's cost grows only with the crowd's size. */
const MOST_NEIGHBOURS = 16;
const THRONG_NEIGHBOURS = 8;
/** A push is weaker than a step, so that a crowd always gets through a gap. */
const PUSH_PERCENT = 70;
/** But nobody walks into one who is ahead in the same queue: it waits, or slides round. */
const QUEUE_PUSH_PERCENT = 125;
/** The urge to step aside is as strong as the push from an overlap this deep. */
const SIDESTEP = fromPixels(9);
/** In a throng enemies take turns: about this many are pushed a tick, and none waits long. */
const PUSHED_A_TICK = 250;
const LONGEST_WAIT = 4;
const NONE = -1;

/** Scratch lists of the enemies on each tile, rebuilt every tick. */
let firstOnTile = new Int32Array(0);
const nextOnTile: number[] = [];

function tileIndex(units: number): number {
  return Math.floor(units / TILE_UNITS);
}

export function canStandAt(battle: Battle, enemy: Enemy, { x, y }: Point): boolean {
  const column = tileIndex(x);
  const row = tileIndex(y);
  const { grid } = battle.terrain.barred;
  const cost = costAt(grid, column, row);
  if (cost !== WALL && cost !== BLOCKADE_COST) return true;
  const isOnMap = column >= 0 && column < grid.columns && row >= 0 && row < grid.rows;
  const isOverWagon = isWithin({ x, y }, nearestOnWagon(battle, { x, y }), 0);
  return isOnMap && !isOverWagon && defOf(battle, enemy).flying;
}

function indexByTile(enemies: readonly Enemy[], { columns, costs }: Grid): void {
  if (firstOnTile.length !== costs.length) firstOnTile = new Int32Array(costs.length);
  firstOnTile.fill(NONE);
  enemies.forEach((enemy, index) => {
    if (enemy.state === 'dead') return;
    const cell = tileIndex(enemy.y) * columns + tileIndex(enemy.x);
    nextOnTile[index] = firstOnTile[cell] ?? NONE;
    firstOnTile[cell] = index;
  });
}

/** Whether `other` is nearer the same target. Those who shoot let melee through. */
function isAheadInQueue(battle: Battle, enemy: Enemy, other: Enemy): boolean {
  if (other.targetId !== enemy.targetId || other.attackRange > 2 * enemy.attackRange) return false;
  const target = battle.units.get(enemy.targetId ?? NONE);
  if (!target) return false;
  if (target.kind === 'base') return other.toGoal < enemy.toGoal;
  return distanceSquared(other, target) < distanceSquared(enemy, target);
}

/** A fight that is not its own does not hold a walker back. */
function isPassingBy(enemy: Enemy, other: Enemy): boolean {
  return enemy.state === 'moving' && other.state !== 'moving' && other.targetId !== enemy.targetId;
}

interface Shove extends Point {
  isQueueing: boolean;
  /** Whether someone ahead of it has stopped to fight. */
  isHeldUp: boolean;
}

/** The deeper two overlap, the harder the push. Two on one point part the way their ids decide. */
function addPush(shove: Shove, enemy: Enemy, other: Unit, room: number): void {
  const x = enemy.x - other.x;
  const y = enemy.y - other.y || enemy.id - other.id;
  const gap = Math.sqrt(x * x + y * y);
  const share = Math.max(1, room - gap) / gap;
  shove.x += x * share;
  shove.y += y * share;
}

/** It works its way along the line, always to the same side, until it finds a gap. */
function addSidestep(battle: Battle, shove: Shove, enemy: Enemy): void {
  const target = battle.units.get(enemy.targetId ?? NONE) ?? enemy;
  const toward = along(enemy, target, enemy.id % 2 === 0 ? SIDESTEP : -SIDESTEP);
  shove.x -= toward.y - enemy.y;
  shove.y += toward.x - enemy.x;
}

/** The sum of the pushes on an enemy from those on the tiles it touches. */
function pushOn(battle: Battle, enemy: Enemy, isThrong: boolean): Shove {
  const { enemies, heroes } = battle.state;
  const { columns } = battle.terrain.ground;
  const room = isThrong ? THRONG_ELBOW_ROOM : ELBOW_ROOM;
  const mayQueue = !isThrong && enemy.state === 'moving';
  const shove = { x: 0, y: 0, isQueueing: false, isHeldUp: false };
  let looksLeft = isThrong ? THRONG_NEIGHBOURS : MOST_NEIGHBOURS;
  const left = tileIndex(enemy.x - room);
  const right = tileIndex(enemy.x + room);
  const bottom = tileIndex(enemy.y + room);
  for (let row = tileIndex(enemy.y - room); row <= bottom; row += 1) {
    for (let column = left; column <= right; column += 1) {
      let index = firstOnTile[row * columns + column] ?? NONE;
      while (index !== NONE && looksLeft > 0) {
        const other = enemies[index];
        index = nextOnTile[index] ?? NONE;
        if (!other || other === enemy) continue;
        looksLeft -= 1;
        if (!isWithin(enemy, other, room) || isPassingBy(enemy, other)) continue;
        addPush(shove, enemy, other, room);
        if (!mayQueue || !isAheadInQueue(battle, enemy, other)) continue;
        shove.isQueueing = true;
        shove.isHeldUp ||= other.state !== 'moving';
      }
    }
  }
  if (isThrong) return shove;
  if (shove.isHeldUp) addSidestep(battle, shove, enemy);
  for (const hero of heroes) {
    // One who is only passing is let by, or a hero and whoever it holds would be a wall.
    if (enemy.state === 'moving' && enemy.targetId !== hero.id) continue;
    if (hero.hp > 0 && isWithin(enemy, hero, HERO_ROOM)) addPush(shove, enemy, hero, ELBOW_ROOM);
  }
  return shove;
}

/** Where a push leaves an enemy. An attacker stays in reach, so it slides round its target. */
function keptInReach(battle: Battle, enemy: Enemy, point: Point): Point | undefined {
  if (enemy.state === 'moving') return point;
  const target = battle.units.get(enemy.targetId ?? NONE);
  if (!target) return undefined;
  const struck = target.kind === 'base' ? nearestOnWagon(battle, point) : target;
  if (isWithin(point, struck, enemy.attackRange)) return point;
  // One that is battering a blockade is not in reach of its goal at all.
  const wasInReach = isWithin(enemy, struck, enemy.attackRange + ELBOW_ROOM / 8);
  return wasInReach ? along(struck, point, enemy.attackRange - 2) : undefined;
}

function jostle(battle: Battle, enemy: Enemy, isThrong: boolean): void {
  const shove = pushOn(battle, enemy, isThrong);
  const force = Math.sqrt(shove.x * shove.x + shove.y * shove.y);
  if (force === 0) return;
  const percent = shove.isQueueing ? QUEUE_PUSH_PERCENT : PUSH_PERCENT;
  const share = Math.min(force, ELBOW_ROOM / 8, (enemy.speed * percent) / 100) / force;
  const point = keptInReach(battle, enemy, {
    x: enemy.x + Math.trunc(shove.x * share),
    y: enemy.y + Math.trunc(shove.y * share),
  });
  if (point && canStandAt(battle, enemy, point)) slideTo(enemy, point);
}

/** A flier may cross the wagon, but nothing stops on it. */
function keepOffWagon(battle: Battle, enemy: Enemy): void {
  if (!isWithin(enemy, nearestOnWagon(battle, enemy), 0)) return;
  if (enemy.state === 'moving' && defOf(battle, enemy).flying) return;
  const { base } = battle.state;
  const away = enemy.x === base.x && enemy.y === base.y ? { x: base.x + 1, y: base.y } : enemy;
  slideTo(enemy, along(base, away, distance(base, enemy) + ELBOW_ROOM / 8));
}

export function spreadCrowd(battle: Battle): void {
  const { enemies, tick } = battle.state;
  if (enemies.length === 0) return;
  indexByTile(enemies, battle.terrain.ground);
  const turns = Math.min(LONGEST_WAIT, Math.ceil(enemies.length / PUSHED_A_TICK));
  for (const enemy of enemies) {
    if ((tick + enemy.id) % turns !== 0 || isFixture(enemy)) continue;
    if (enemy.state === 'dead' || enemy.state === 'blocked' || tick < enemy.castingUntil) continue;
    // A formation keeps its own distances.
    if (!enemy.post) jostle(battle, enemy, turns > 1);
    keepOffWagon(battle, enemy);
  }
}
