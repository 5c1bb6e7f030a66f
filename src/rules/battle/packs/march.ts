import { fromPixels, isWithin, stepToward, TILE_UNITS } from '../../core/geometry';
import { keepOnly } from '../../core/lists';
import { percentOf } from '../../core/numbers';
import { livingEnemy, type Battle } from '../battle';
import { ticksOf, TICKS_PER_SECOND } from '../clock';
import { defOf } from '../combat/qualities';
import { canStandAt } from '../ground/crowd';
import { standingHeroes } from '../party';
import type { Enemy } from '../units';
import type { March, Rank } from './marchState';
import { advanceRank, placeInRank } from './rank';

/** The wings of a rank may go this much faster than its middle, to keep up in a turn. */
const CATCH_UP_PERCENT = 160;
/** One who is further than this from its place goes on alone. */
const STRAY_LENGTH = 3 * TILE_UNITS;
/** A running pack drops to a walk for this long whenever one of it is hit. */
const FLINCH_TICKS = ticksOf(1.5);
/** A rank breaks up this near the wagon's centre, to surround it. */
const BREAKS_AT = 4 * TILE_UNITS;

/** Whoever has found something to fight, or has been thrown or has leapt, leaves the formation. */
function isStillMarching({ state }: Battle, enemy: Enemy): boolean {
  if (enemy.state !== 'moving' || enemy.rageSeconds > 0) return false;
  if (enemy.targetId !== null && enemy.targetId !== state.base.id) return false;
  return !enemy.post || isWithin(enemy, enemy.post, TILE_UNITS);
}

function release(battle: Battle, rank: Rank, isLeaving: (enemy: Enemy) => boolean): void {
  keepOnly(rank.members, ({ id }) => {
    const enemy = livingEnemy(battle, id);
    if (!enemy) return false;
    if (!isLeaving(enemy)) return true;
    enemy.post = null;
    return false;
  });
}

/** Loops, because `flatMap` is slow and this runs twice a tick for every pack. */
function marchersOf(battle: Battle, { ranks }: March): Enemy[] {
  const marchers: Enemy[] = [];
  for (const { members } of ranks) {
    for (const { id } of members) {
      const enemy = livingEnemy(battle, id);
      if (enemy) marchers.push(enemy);
    }
  }
  return marchers;
}

function hasMetParty(battle: Battle, enemy: Enemy): boolean {
  const { wagon, hero } = battle.catalogue.battleTuning.march.runsUntil;
  if (isWithin(enemy, battle.state.base, fromPixels(wagon))) return true;
  return standingHeroes(battle).some((each) => isWithin(enemy, each, fromPixels(hero)));
}

/** In units a tick. Whatever slows one member slows them all, running or not. */
function paceOf(battle: Battle, march: March, marchers: readonly Enemy[]): number {
  const slowest = Math.min(...marchers.map(({ speed }) => speed));
  const isUnderFire = marchers.some(({ hurtAt }) => battle.state.tick - hurtAt < FLINCH_TICKS);
  if (!march.isRunning || isUnderFire) return slowest;
  const { runSpeed } = battle.catalogue.battleTuning.march;
  const paces = marchers.map((enemy) => (enemy.speed * runSpeed) / defOf(battle, enemy).speed);
  const fastest = fromPixels(runSpeed) / TICKS_PER_SECOND;
  return Math.max(slowest, Math.floor(Math.min(fastest, ...paces)));
}

/** Gives each member its next step. One that an obstacle parts from its place finds its own way. */
function dress(battle: Battle, rank: Rank, pace: number): void {
  for (const { id, across } of rank.members) {
    const enemy = livingEnemy(battle, id);
    if (!enemy) continue;
    const place = placeInRank(battle, rank, enemy, across);
    const step = stepToward(enemy, place, percentOf(pace, CATCH_UP_PERCENT));
    enemy.post = canStandAt(battle, enemy, step) ? step : null;
  }
  const widest = Math.max(...rank.members.map(({ across }) => Math.abs(across)));
  release(battle, rank, (enemy) => !isWithin(enemy, rank, widest + STRAY_LENGTH));
}

function advanceMarch(battle: Battle, march: March): void {
  const rankGap = fromPixels(battle.catalogue.battleTuning.march.rankGap);
  if (marchersOf(battle, march).some((enemy) => hasMetParty(battle, enemy))) {
    march.isRunning = false;
  }
  for (const rank of march.ranks) release(battle, rank, (each) => !isStillMarching(battle, each));
  const marchers = marchersOf(battle, march);
  if (marchers.length === 0) return;
  const pace = paceOf(battle, march, marchers);
  let limit = Infinity;
  for (const rank of march.ranks) {
    if (rank.members.length === 0) continue;
    const step = Math.min(pace, limit - rank.travelled);
    const isHalted = step > 0 && !advanceRank(battle, rank, step);
    if (isHalted || isWithin(rank, battle.state.base, BREAKS_AT)) release(battle, rank, () => true);
    else dress(battle, rank, pace);
    limit = rank.travelled - rankGap;
  }
}

/** Moves every pack's formation on. Its members step into their places when they act. */
export function advanceMarches(battle: Battle): void {
  const { marches } = battle.state;
  if (marches.length === 0) return;
  for (const march of marches) advanceMarch(battle, march);
  keepOnly(marches, ({ ranks }) => ranks.some(({ members }) => members.length > 0));
}
