import { fromPixels, isWithin, TILE_UNITS, type Point } from '../../core/geometry';
import { costAt, WALL, type Grid } from '../../core/grid';
import type { Battle } from '../battle';
import { defOf } from '../combat/qualities';
import { isFixture, slideTo, type Enemy } from '../units';
import { BLOCKADE_COST } from './terrain';
import { nearestOnWagon } from './wagon';

/** Enemies nearer than this push each other apart. */
const ELBOW_ROOM = fromPixels(22);
/** Each looks at no more neighbours than this, so a tick's cost grows only with the crowd's size. */
const MOST_NEIGHBOURS = 8;
/** A push is always weaker than a step, so nobody is held back for good. */
const PUSH_PERCENT = 70;
/** In a large crowd enemies take turns: about this many are pushed a tick, and none waits long. */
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

/** The sum of the pushes on an enemy from those on the tiles it touches. */
function pushOn(enemy: Enemy, enemies: readonly Enemy[], columns: number): Point {
  const shove = { x: 0, y: 0 };
  let seen = 0;
  const left = tileIndex(enemy.x - ELBOW_ROOM);
  const right = tileIndex(enemy.x + ELBOW_ROOM);
  const bottom = tileIndex(enemy.y + ELBOW_ROOM);
  for (let row = tileIndex(enemy.y - ELBOW_ROOM); row <= bottom; row += 1) {
    for (let column = left; column <= right; column += 1) {
      let index = firstOnTile[row * columns + column] ?? NONE;
      while (index !== NONE && seen < MOST_NEIGHBOURS) {
        const other = enemies[index];
        index = nextOnTile[index] ?? NONE;
        if (!other || other === enemy) continue;
        seen += 1;
        if (!isWithin(enemy, other, ELBOW_ROOM)) continue;
        // Two on the same point are pushed apart in a direction that their ids decide.
        shove.x += enemy.x - other.x;
        shove.y += enemy.y - other.y || enemy.id - other.id;
      }
    }
  }
  return shove;
}

/** An attacker is not pushed out of reach of its target. */
function keepsItsTarget(battle: Battle, enemy: Enemy, point: Point): boolean {
  if (enemy.state === 'moving') return true;
  const target = battle.units.get(enemy.targetId ?? NONE);
  if (!target) return false;
  return isWithin(
    point,
    target.kind === 'base' ? nearestOnWagon(battle, point) : target,
    enemy.attackRange,
  );
}

export function spreadCrowd(battle: Battle): void {
  const { enemies, tick } = battle.state;
  if (enemies.length < 2) return;
  const { ground } = battle.terrain;
  indexByTile(enemies, ground);
  const turns = Math.min(LONGEST_WAIT, Math.ceil(enemies.length / PUSHED_A_TICK));
  for (const enemy of enemies) {
    if ((tick + enemy.id) % turns !== 0 || isFixture(enemy)) continue;
    if (enemy.state === 'dead' || enemy.state === 'blocked' || tick < enemy.castingUntil) continue;
    const shove = pushOn(enemy, enemies, ground.columns);
    if (shove.x === 0 && shove.y === 0) continue;
    const step = Math.min(ELBOW_ROOM / 8, (enemy.speed * PUSH_PERCENT) / 100);
    const share = step / Math.sqrt(shove.x * shove.x + shove.y * shove.y);
    const point = {
      x: enemy.x + Math.trunc(shove.x * share),
      y: enemy.y + Math.trunc(shove.y * share),
    };
    if (canStandAt(battle, enemy, point) && keepsItsTarget(battle, enemy, point))
      slideTo(enemy, point);
  }
}
