import { distance, distanceSquared, TILE_UNITS } from '../../core/geometry';
import { lowestBy } from '../../core/numbers';
import {
  addFigure,
  countBlowDealt,
  countBlowTaken,
  countCard,
  countKill,
  emptyDeedTally,
  raiseFigure,
} from '../../heroes/deedTally';
import { openDeedsOf } from '../../heroes/deeds';
import type { Measure } from '../../heroes/renown';
import type { Battle } from '../battle';
import { TICKS_PER_SECOND } from '../clock';
import { isBoss } from '../combat/qualities';
import { enemiesInSquare } from '../combat/targeting';
import type { BattleEvent } from '../events';
import { heroesNear, errandTuning } from '../kinds/errands/errand';
import { standingHeroes } from '../party';
import { isFixture, positionOf, type Enemy, type HeroUnit } from '../units';
import { isInSituation } from './situations';
import type { HeroDeeds } from './state';

type EventOf<Type> = Extract<BattleEvent, { type: Type }>;

/** The errands whose triumphs are to the credit of the nearest hero. */
const TRIUMPHS: Partial<Record<string, Measure>> = {
  breakdown: 'partsCarried',
  rescue: 'villagersSaved',
};

export function openDeeds({ catalogue, setup, state }: Battle): HeroDeeds[] {
  if (!setup.countsDeeds) return [];
  const party = state.heroes.map(({ hero }) => hero);
  return state.heroes.map((unit) => ({
    ...emptyDeedTally(),
    unitId: unit.id,
    lastSeen: positionOf(unit),
    walked: 0,
    sought: openDeedsOf(catalogue, unit.hero, { host: 'field', party })
      .filter(({ owed }) => !owed)
      .map(({ deed, goal, banked }) => ({
        deedId: deed.id,
        measure: deed.measure,
        needed: Math.max(1, goal - banked),
      })),
  }));
}

function deedsOf({ state }: Battle, unitId: number | undefined): HeroDeeds | undefined {
  return state.deeds.find((each) => each.unitId === unitId);
}

function countSlain(
  battle: Battle,
  deeds: HeroDeeds,
  enemy: Enemy,
  blow: EventOf<'damaged'>,
): void {
  if (isFixture(enemy)) return addFigure(deeds, 'fixturesBroken');
  const { task, base } = battle.state;
  countKill(deeds, blow, isBoss(battle, enemy));
  if (enemy.reachedBase) addFigure(deeds, 'slainAtWagon');
  if (isInSituation(battle, enemy, 'flying')) addFigure(deeds, 'flyersSlain');
  if (task.kind === 'escort' && enemy.x > base.x) addFigure(deeds, 'slainAhead');
}

/** `next` is the event after it, which says whether the blow was fatal. */
function countBlow(battle: Battle, blow: EventOf<'damaged'>, next: BattleEvent | undefined): void {
  const target = battle.units.get(blow.targetId);
  if (target?.kind === 'hero') {
    const deeds = deedsOf(battle, target.id);
    if (deeds && blow.sourceId !== target.id) countBlowTaken(deeds, target, blow);
    return;
  }
  const deeds = deedsOf(battle, blow.sourceId);
  if (!deeds || target?.kind !== 'enemy') return;
  // A hero's own damage that is no attack is what it brings back from a showdown.
  const isShowdown = blow.origin.kind === 'hero' && blow.kind === 'effect';
  if (!isShowdown) countBlowDealt(deeds, blow);
  else if (battle.events.some((event) => event.type === 'showdownEnded' && event.won)) {
    raiseFigure(deeds, 'showdownDamage', blow.hpLost);
  }
  if (next?.type === 'died') countSlain(battle, deeds, target, blow);
}

function countNews(battle: Battle, { tidings, at }: EventOf<'errandNews'>): void {
  const measure = TRIUMPHS[battle.state.task.kind];
  if (!measure || tidings !== 'triumph') return;
  const nearest = lowestBy(standingHeroes(battle), (hero) => distanceSquared(hero, at));
  const deeds = deedsOf(battle, nearest?.id);
  if (deeds) addFigure(deeds, measure);
}

function countEvent(battle: Battle, event: BattleEvent, next: BattleEvent | undefined): void {
  switch (event.type) {
    case 'damaged':
      return countBlow(battle, event, next);
    case 'errandNews':
      return countNews(battle, event);
    case 'cardPlayed': {
      const deeds = deedsOf(battle, event.sourceId);
      return deeds && countCard(deeds, event.cardId);
    }
    case 'heroDown': {
      const deeds = deedsOf(battle, event.unitId);
      return deeds && raiseFigure(deeds, 'slainBeforeFalling', deeds.figures.slain ?? 0);
    }
    case 'turnStarted':
      for (const deeds of battle.state.deeds) deeds.cardsThisTurn = 0;
  }
}

function countWalk(deeds: HeroDeeds, hero: HeroUnit): void {
  deeds.walked += distance(hero, deeds.lastSeen);
  raiseFigure(deeds, 'tilesWalked', Math.floor(deeds.walked / TILE_UNITS));
}

function isAtBrazier(battle: Battle, hero: HeroUnit): boolean {
  const { task } = battle.state;
  if (task.kind !== 'night') return false;
  const { reach } = errandTuning(battle);
  return task.braziers.some(({ at }) => heroesNear(battle, at, reach).includes(hero));
}

/** Only wave time counts, so that nothing is earned by pacing about in a break. */
function countSecond(battle: Battle): void {
  const standing = standingHeroes(battle);
  const atRift = standing.filter((hero) => isInSituation(battle, hero, 'atRift'));
  for (const hero of standing) {
    const deeds = deedsOf(battle, hero.id);
    if (!deeds) continue;
    // Keeping up with a rolling wagon is no feat.
    if (battle.state.task.kind !== 'escort') countWalk(deeds, hero);
    if (standing.length === 1) addFigure(deeds, 'secondsLastStanding');
    if (isAtBrazier(battle, hero)) addFigure(deeds, 'secondsAtBraziers');
    const holdsRift = atRift.length === 1 && atRift[0] === hero;
    if (holdsRift && enemiesInSquare(battle, hero).length > 0) addFigure(deeds, 'secondsAtRift');
  }
}

function callOutDeeds(battle: Battle, deeds: HeroDeeds): void {
  const index = deeds.sought.findIndex((each) => (deeds.figures[each.measure] ?? 0) >= each.needed);
  if (index < 0) return;
  for (const { deedId } of deeds.sought.splice(index, 1)) {
    battle.emit({ type: 'deedReached', unitId: deeds.unitId, deedId });
  }
}

/** Counts the events of the command or tick under way. */
export function countDeeds(battle: Battle): void {
  const { events, state } = battle;
  if (state.deeds.length === 0) return;
  for (let index = 0; index < events.length; index += 1) {
    const event = events[index];
    if (event) countEvent(battle, event, events[index + 1]);
  }
}

/** Once a second, counts where the heroes stand and calls out a deed that has reached its goal. */
export function watchDeeds(battle: Battle): void {
  const { state } = battle;
  if (state.deeds.length === 0 || state.tick % TICKS_PER_SECOND !== 0) return;
  if (state.phase === 'waveRunning') countSecond(battle);
  for (const deeds of state.deeds) {
    deeds.lastSeen = positionOf(battle.units.get(deeds.unitId) ?? deeds.lastSeen);
    callOutDeeds(battle, deeds);
  }
}
