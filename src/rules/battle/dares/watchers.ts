import { isWithin, TILE_UNITS, type Point } from '../../core/geometry';
import type { Battle } from '../battle';
import { ticksOf } from '../clock';
import type { BattleEvent } from '../events';
import { currentRift, isGuarded, sectorOf } from '../ground/guardRing';
import { partsOf } from '../kinds/errands/breakdown';
import { attackers } from '../kinds/errands/errand';
import { braziersOf } from '../kinds/errands/night';
import { householdsOf } from '../kinds/errands/rescue';
import { standingHeroes } from '../party';
import type { HeroUnit } from '../units';
import type { DareState, Watch } from './definitions';

/** What a watcher looks at, after a command or a tick. */
export interface Sight {
  readonly battle: Battle;
  readonly dare: DareState;
  readonly size: number;
  /** Whether a tick of wave time has just passed. */
  readonly isWaveTick: boolean;
}

/** Gives the dare's count as it now stands. */
type Watcher = (sight: Sight) => number;

type Test = (battle: Battle, size: number) => boolean;

/** Adds up the time for which something holds. */
function timing(holds: Test): Watcher {
  return ({ battle, dare, size, isWaveTick }) =>
    dare.count + Number(isWaveTick && holds(battle, size));
}

/** Adds up the events that pass a test. */
function counting(counts: (event: BattleEvent, battle: Battle, size: number) => boolean): Watcher {
  return ({ battle, dare, size }) =>
    dare.count + battle.events.filter((event) => counts(event, battle, size)).length;
}

/** Keeps the best that a figure has been. */
function recording(figureOf: Watcher): Watcher {
  return (sight) => Math.max(sight.dare.count, figureOf(sight));
}

function isNearWagon({ state }: Battle, point: Point, tiles: number): boolean {
  return isWithin(point, state.base, tiles * TILE_UNITS);
}

function ringTiles({ catalogue }: Battle): number {
  return catalogue.battleTuning.guardRingTiles;
}

function isRiftOpen(battle: Battle, tiles: number): boolean {
  const rift = currentRift(battle);
  if (!rift || isGuarded(battle, rift)) return false;
  return attackers(battle).some(
    (foe) => sectorOf(battle, foe) === rift && isNearWagon(battle, foe, tiles),
  );
}

function isCampEmpty(battle: Battle, tiles: number): boolean {
  const isHome = standingHeroes(battle).some((hero) => isNearWagon(battle, hero, tiles));
  return !isHome && attackers(battle).length > 0;
}

function isAlone(battle: Battle, hero: HeroUnit, tiles: number): boolean {
  return standingHeroes(battle).every(
    (other) => other === hero || !isWithin(other, hero, tiles * TILE_UNITS),
  );
}

function isLoneKill(event: BattleEvent, battle: Battle, tiles: number): boolean {
  if (event.type !== 'died' || battle.units.get(event.targetId)?.kind !== 'enemy') return false;
  const killer = battle.units.get(event.sourceId);
  return killer?.kind === 'hero' && isAlone(battle, killer, tiles);
}

function killsIn({ events }: Battle): BattleEvent[] {
  return events.filter(({ type }) => type === 'enemyKilled');
}

function killsInBurst({ battle, dare, size }: Sight): number {
  const { tick } = battle.state;
  const kills = killsIn(battle).map(() => tick);
  dare.recent = [...dare.recent.filter((at) => tick - at < ticksOf(size)), ...kills];
  return dare.recent.length;
}

export const WATCHERS: Readonly<Record<Watch, Watcher>> = {
  thiefCaught: counting(
    (event, { state }) => event.type === 'enemyKilled' && event.unitId === state.dare?.quarryId,
  ),

  riftOpenSeconds: timing(isRiftOpen),
  campEmptySeconds: timing(isCampEmpty),
  brinkSeconds: timing((battle, percent) =>
    standingHeroes(battle).some(
      ({ hp, maxHp, targetId }) => targetId !== null && hp * 100 < maxHp * percent,
    ),
  ),
  darkSeconds: timing(
    (battle, count) => braziersOf(battle).filter(({ fuel }) => fuel === 0).length >= count,
  ),
  haltedSeconds: timing(
    ({ state: { base } }) => base.x === base.previousX && base.y === base.previousY,
  ),

  rashCalls: counting(
    (event, battle, foes) => event.type === 'calledEarly' && attackers(battle).length >= foes,
  ),
  farKills: counting(
    (event, battle, tiles) => event.type === 'enemyKilled' && !isNearWagon(battle, event.at, tiles),
  ),
  loneKills: counting(isLoneKill),
  wagonHits: counting(({ type }) => type === 'baseHurt'),
  towersBuilt: counting(({ type }) => type === 'towerBuilt'),
  cardsPlayed: counting(({ type }) => type === 'cardPlayed'),
  movesOrdered: counting(
    ({ type }, { state }) => type === 'ordered' && state.phase === 'waveRunning',
  ),
  partsDropped: counting((event) => event.type === 'errandNews' && event.tidings === 'setback'),

  // A card resolves within its command, so every kill of that command is the card's doing.
  killsByOneCard: recording(({ battle }) =>
    battle.events.some(({ type }) => type === 'cardPlayed') ? killsIn(battle).length : 0,
  ),
  killsInABurst: recording(killsInBurst),
  cardsInATurn: recording(({ battle }) => battle.state.piles.playedThisTurn),
  foesInTheRing: recording(
    ({ battle }) =>
      attackers(battle).filter((foe) => isNearWagon(battle, foe, ringTiles(battle))).length,
  ),

  villagersLost: ({ battle }) =>
    householdsOf(battle).filter(({ stage }) => stage === 'lost').length,
  partsBrought: ({ battle }) =>
    partsOf(battle).filter(({ stage }) => stage === 'delivered' || stage === 'fitted').length,
  goalSteps: recording(({ battle }) => battle.kind.goal?.(battle).done ?? 0),
};
