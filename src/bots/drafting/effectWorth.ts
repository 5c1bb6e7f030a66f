// What a card or relic does for a company in the field, read off its text.
import { FIELD_GLOSSARY } from '../../rules/battle/operations/fieldOperations';
import type { CardFace } from '../../rules/cards/card';
import { sumOf } from '../../rules/core/numbers';
import { reachOf } from '../../rules/effects/operationRule';
import { STATUS_RULES } from '../../rules/effects/statuses';
import type { Condition, Moment, Operation, Perks, Trigger } from '../../rules/effects/vocabulary';
import { oddsOf, usualCost } from '../duel/build';
import { worthInDeck } from '../worth/keywordWorth';
import { worthRuleOf } from '../worth/operationWorth';
import { worthOfRules } from '../worth/ruleWorth';
import { ENERGY_POINTS } from '../worth/sharedOperationWorth';
import type { Nested } from '../worth/worthRule';
import {
  caughtBy,
  PLAYS_PER_TURN,
  TURN_SECONDS,
  USUAL_COMPANY,
  USUAL_RADIUS,
  type Company,
} from './company';
import { worthOnHeroes } from './modifierWorth';

/** Fewer enemies are in a hero's range than in a crowd that is aimed at. */
const IN_RANGE = 0.75;
/** A tower's poison does not grow with card power. */
const TOWER_POISON = 0.05;

/** How often a moment comes in a turn, if it comes once or twice a battle. */
const SELDOM = 0.2;

const NESTED: Nested<Company> = {
  effects: worthOfAll,
  perks: (perks, company) => worthPerTurn(perks, company, 1 / company.heroes),
};

/** Where the field differs from a duel. */
function oddsIn(condition: Condition | undefined, company: Company): number {
  if (!condition) return 1;
  const odds: Partial<Record<Condition, number>> = {
    hasTarget: 0.7,
    selfInStance: company.inStance,
    selfBlocking: Math.min(0.6, company.block / 20),
    selfWounded: 0.15,
    tacticCard: company.tactics / PLAYS_PER_TURN,
    targetPoisoned: Math.min(0.6, company.poison / 12),
  };
  return odds[condition] ?? oddsOf(condition, company);
}

function recipientsOf(operation: Operation, company: Company): number {
  const { crowd, heroes } = company;
  const radius = ('radius' in operation ? operation.radius : undefined) ?? USUAL_RADIUS;
  switch (reachOf(FIELD_GLOSSARY, operation)) {
    case 'allies':
      // Not every hero is in need at once.
      return worthRuleOf(operation).helpsEveryAlly ? heroes : 0.6 * heroes;
    case 'aoe':
      return IN_RANGE * crowd;
    case 'splash':
      return caughtBy(radius, company);
    default:
      return 1;
  }
}

/** For one recipient, in an ordinary turn. */
export function usualWorth(operation: Operation, company = USUAL_COMPANY): number {
  return worthRuleOf(operation).usual(operation, company, NESTED);
}

function worthOfAll(operations: readonly Operation[], company: Company): number {
  return sumOf(
    operations,
    (operation) =>
      usualWorth(operation, company) *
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
  const rates: Record<Moment, number> = {
    cardPlayed: share * (when === 'firstCard' ? 1 : PLAYS_PER_TURN),
    cardDiscarded: share,
    cardExhausted: share * 0.5,
    hit: share * 20,
    crit: share * 4,
    dodge: company.dodge,
    freeze: company.frost / 3,
    overflow: share * 0.8,
    kill: share * 4,
    hurt: share * 7,
    struck: share * 8,
    selfHarm: company.selfHarms,
    arrive: share * 2,
    levelUp: share * 0.4,
    fightStart: share * SELDOM,
    death: share * SELDOM,
    waveStart: share * SELDOM,
    waveEnd: share * SELDOM,
    earlyCall: share * SELDOM,
    towerBuilt: share * SELDOM,
    turnStart: 1,
    second: TURN_SECONDS,
    towerHit: 3 * towers,
    towerKill: 0.2 * towers,
    wagonHurt: 1,
    allyDown: share * SELDOM * SELDOM,
  };
  const firings = (rates[on] * oddsIn(when, company) * chance) / 100 / every;
  const spans = trigger.effects.map((effect) => spanOf(effect, company.heroes * share));
  return Math.min(firings, TURN_SECONDS / Math.max(cooldown ?? 0, ...spans));
}

function isTowerPoison({ on, effects }: Trigger): boolean {
  const poisons = effects.some(
    (effect) => effect.op === 'status' && STATUS_RULES[effect.status].tickDamagePerStack,
  );
  return poisons && on === 'towerHit';
}

/** What perks give in a turn, when `share` of the party has them. */
export function worthPerTurn(
  { triggers = [], modifiers, rules }: Perks,
  company: Company,
  share = 1,
): number {
  const fired = sumOf(triggers, (trigger) => {
    const power = isTowerPoison(trigger) ? TOWER_POISON : 1;
    return power * worthOfAll(trigger.effects, company) * firingsPerTurn(trigger, company, share);
  });
  return (
    fired +
    worthOfRules(rules, company) +
    (modifiers ? worthOnHeroes(modifiers, company, share) : 0)
  );
}

/** What one play gives beyond the energy it costs. A basic card is about 0. */
export function playWorth(face: CardFace, company: Company): number {
  const played = worthOfAll(face.effects, company) - usualCost(face) * ENERGY_POINTS;
  return worthInDeck(face, played, (effects) => worthOfAll(effects, company));
}
