// What a card or relic does for a company in the field, read off its text.
import { FIELD_GLOSSARY } from '../../rules/battle/operations/fieldOperations';
import type { CardFace } from '../../rules/cards/card';
import { sumOf } from '../../rules/core/numbers';
import { reachOf } from '../../rules/effects/operationRule';
import type { Status } from '../../rules/effects/statuses';
import type { Condition, Moment, Operation, Traits, Trigger } from '../../rules/effects/vocabulary';
import { amountOf, oddsOf } from '../duel/cardWorth';
import { PLAYS_PER_TURN, type Company } from './company';
import { worthOnEnemy, worthOnHeroes, worthOnTowers } from './modifierWorth';

const TURN_SECONDS = 10;
/** A Power or a stance is played part of the way through a battle, and only once. */
const LASTING_TURNS = 3.5;
const USUAL_RADIUS = 60;
/** Fewer enemies are in a hero's range than in a crowd that is aimed at. */
const IN_RANGE = 0.75;
/** A tower's poison does not grow with card power. */
const TOWER_POISON = 0.05;

/** For one of each, on one recipient. */
const POINTS = {
  energy: 6,
  draw: 1.8,
  block: 1,
  heal: 1.5,
  cleanse: 1,
  heroAttack: 2,
  heroHealth: 18,
  slay: 8,
  stunSecond: 1.1,
  knockback: 1,
  soldierSecond: 0.22,
  obstacleSecond: 0.8,
  regroup: -2,
  repair: 0.5,
  gold: 0.7,
};
const STATUS_POINTS: Readonly<Record<Status, number>> = {
  poison: 2,
  weak: 1.1,
  vulnerable: 3.5,
  strength: 6.5,
  thorns: 4,
  dodge: 4.5,
  focus: 9,
};

function oddsIn(condition: Condition | undefined, company: Company): number {
  const odds: Partial<Record<Condition, number>> = {
    hasTarget: 0.7,
    selfInStance: company.inStance,
    selfBlocking: Math.min(0.6, company.block / 20),
    selfWounded: 0.15,
    tacticCard: company.tactics / PLAYS_PER_TURN,
    targetPoisoned: Math.min(0.6, company.poison / 12),
  };
  return (condition && odds[condition]) ?? oddsOf(condition, company);
}

function recipientsOf(operation: Operation, { crowd, heroes }: Company): number {
  const radius = ('radius' in operation ? operation.radius : undefined) ?? USUAL_RADIUS;
  switch (reachOf(FIELD_GLOSSARY, operation)) {
    case 'allies':
      // Not every hero is in need at once.
      return operation.op === 'buff' ? heroes : 0.6 * heroes;
    case 'aoe':
      return IN_RANGE * crowd;
    case 'splash':
      return (crowd * radius) / USUAL_RADIUS;
    default:
      return 1;
  }
}

function buffWorth(operation: Operation<'buff'>, company: Company): number {
  const { modifiers, seconds, to } = operation;
  if (to === 'target' || to === 'splash') return worthOnEnemy(modifiers);
  const turns = seconds ? seconds / TURN_SECONDS : LASTING_TURNS;
  return worthOnHeroes(modifiers, company, 1 / company.heroes) * turns;
}

function groundWorth(operation: Operation<'zone' | 'telegraph'>, company: Company): number {
  const caught = (company.crowd * operation.radius) / USUAL_RADIUS;
  const once = worthOfAll(operation.effects ?? [], company);
  // Some walk out of a mark before it bursts, and most do not stay on a zone for long.
  if (operation.op === 'telegraph') return 0.7 * caught * once;
  return caught * (worthOnEnemy(operation.modifiers ?? {}) + 0.4 * operation.seconds * once);
}

function worthForOne(operation: Operation, company: Company): number {
  const amount = amountOf(operation, company);
  switch (operation.op) {
    case 'attack':
      return amount * (operation.hits ?? 1);
    case 'damage':
      return operation.to === 'self' ? -amount : amount;
    case 'status':
      return amount * STATUS_POINTS[operation.status];
    case 'strike':
      return (POINTS.heroAttack * operation.percent) / 100;
    case 'healPercent':
    case 'shield':
      return (POINTS.heroHealth * operation.percent) / 100;
    case 'power':
      return LASTING_TURNS * worthPerTurn(operation.traits, company, 1 / company.heroes);
    case 'stance':
      return LASTING_TURNS * worthOnHeroes(operation.modifiers, company, 1 / company.heroes);
    case 'buff':
      return buffWorth(operation, company);
    case 'towerBuff':
      return (worthOnTowers(operation.modifiers, company) * operation.seconds) / TURN_SECONDS;
    case 'zone':
    case 'telegraph':
      return groundWorth(operation, company);
    case 'stun':
      return POINTS.stunSecond * operation.seconds;
    case 'muster':
      return POINTS.soldierSecond * operation.count * operation.seconds;
    case 'blockade':
    case 'detour':
      return POINTS.obstacleSecond * operation.seconds;
    default: {
      const points: Partial<Record<string, number>> = POINTS;
      return amount * (points[operation.op] ?? 0);
    }
  }
}

function worthOfAll(operations: readonly Operation[], company: Company): number {
  return sumOf(
    operations,
    (operation) =>
      worthForOne(operation, company) *
      recipientsOf(operation, company) *
      oddsIn(operation.when, company),
  );
}

/** A timed effect that fires again within these seconds is only renewed. Each hero has its own buff. */
function spanOf(operation: Operation, holders: number): number {
  if (!('seconds' in operation) || !operation.seconds) return 0;
  return operation.op === 'buff' && !operation.to ? operation.seconds / holders : operation.seconds;
}

function firingsPerTurn(trigger: Trigger, company: Company, share: number): number {
  const { on, when, chance = 100, every = 1, cooldown } = trigger;
  const { towers } = company;
  const byHeroes: Partial<Record<Moment, number>> = {
    cardPlayed: when === 'firstCard' ? 1 : PLAYS_PER_TURN,
    hit: 20,
    crit: 4,
    kill: 4,
    hurt: 7,
    arrive: 2,
    levelUp: 0.4,
  };
  const forAll: Partial<Record<Moment, number>> = {
    turnStart: 1,
    second: TURN_SECONDS,
    towerHit: 3 * towers,
    towerKill: 0.2 * towers,
    wagonHurt: 1,
  };
  const rate = forAll[on] ?? share * (byHeroes[on] ?? 0.2);
  const firings = (rate * oddsIn(when, company) * chance) / 100 / every;
  const spans = trigger.effects.map((effect) => spanOf(effect, company.heroes * share));
  return Math.min(firings, TURN_SECONDS / Math.max(cooldown ?? 0, ...spans));
}

function isTowerPoison({ on, effects }: Trigger): boolean {
  const poisons = effects.some((effect) => effect.op === 'status' && effect.status === 'poison');
  return poisons && on === 'towerHit';
}

/** What traits give in a turn, when `share` of the party has them. */
export function worthPerTurn(
  { triggers = [], modifiers }: Traits,
  company: Company,
  share = 1,
): number {
  const fired = sumOf(triggers, (trigger) => {
    const power = isTowerPoison(trigger) ? TOWER_POISON : 1;
    return power * worthOfAll(trigger.effects, company) * firingsPerTurn(trigger, company, share);
  });
  return fired + (modifiers ? worthOnHeroes(modifiers, company, share) : 0);
}

/** What one play gives beyond the energy it costs. A basic card is about 0. */
export function playWorth(face: CardFace, company: Company): number {
  return worthOfAll(face.effects, company) - face.cost * POINTS.energy;
}
