import {
  along,
  centreOf,
  fromPixels,
  stepToward,
  tileAt,
  TILE_UNITS,
  toWhole,
  type Point,
} from '../../core/geometry';
import { cellOf, costAt, tileOfCell, WALL } from '../../core/grid';
import { NO_CELL } from '../../core/pathfinding';
import type { Battle } from '../battle';
import { canStandAt } from '../ground/crowd';
import { BLOCKADE_COST } from '../ground/terrain';
import type { Enemy } from '../units';
import type { Rank } from './marchState';

const ORIGIN: Point = { x: 0, y: 0 };
/** It steers for the tile this many steps on, which rounds the corners of its way. */
const LOOK_AHEAD = 4;
/** It has all but finished a turn after marching this far. */
const TURNING_LENGTH = fromPixels(72);
/** Where the ground is narrow, members close up to these shares of their distance. */
const CLOSING_PERCENTS = [100, 75, 50, 25];

function isClear({ terrain }: Battle, point: Point): boolean {
  const { column, row } = tileAt(point);
  const cost = costAt(terrain.barred.grid, column, row);
  return cost !== WALL && cost !== BLOCKADE_COST;
}

/** The middle of the tile so many steps nearer the wagon, or of the last on the way. */
function pointAhead({ terrain }: Battle, from: Point, steps: number): Point {
  const { grid } = terrain.barred;
  const { next } = terrain.barred.toBase(tileAt(from));
  let cell = cellOf(grid, tileAt(from));
  for (let step = 0; step < steps && (next[cell] ?? NO_CELL) !== NO_CELL; step += 1) {
    cell = next[cell] ?? cell;
  }
  return centreOf(tileOfCell(grid, cell));
}

function goalOf(battle: Battle, from: Point, flies: boolean): Point {
  return flies ? battle.state.base : pointAhead(battle, from, LOOK_AHEAD);
}

function headingOf(from: Point, goal: Point): Point {
  return along(ORIGIN, { x: goal.x - from.x, y: goal.y - from.y }, TILE_UNITS);
}

export function formRank(battle: Battle, at: Point, flies: boolean): Rank {
  const heading = headingOf(at, goalOf(battle, at, flies));
  return { x: at.x, y: at.y, heading, travelled: 0, flies, members: [] };
}

/** Returns whether it could: a blockade, or the end of its way, stops it. */
export function advanceRank(battle: Battle, rank: Rank, step: number): boolean {
  const goal = goalOf(battle, rank, rank.flies);
  const direct = stepToward(rank, goal, step);
  const canCutCorner = rank.flies || isClear(battle, direct);
  const next = canCutCorner ? direct : stepToward(rank, pointAhead(battle, rank, 1), step);
  if (next.x === rank.x && next.y === rank.y) return false;
  if (!rank.flies && !isClear(battle, next)) return false;

  const wanted = headingOf(rank, goal);
  const turn = Math.min(1, step / TURNING_LENGTH);
  const x = rank.heading.x + toWhole((wanted.x - rank.heading.x) * turn);
  const y = rank.heading.y + toWhole((wanted.y - rank.heading.y) * turn);
  rank.heading = along(ORIGIN, { x, y }, TILE_UNITS);
  rank.x = next.x;
  rank.y = next.y;
  rank.travelled += step;
  return true;
}

/** Where a member belongs now. */
export function placeInRank(battle: Battle, rank: Rank, enemy: Enemy, across: number): Point {
  for (const percent of CLOSING_PERCENTS) {
    const share = (across * percent) / (100 * TILE_UNITS);
    const x = rank.x - toWhole(rank.heading.y * share);
    const y = rank.y + toWhole(rank.heading.x * share);
    if (canStandAt(battle, enemy, { x, y })) return { x, y };
  }
  return { x: rank.x, y: rank.y };
}
