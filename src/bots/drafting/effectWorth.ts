// What a card or relic does for a company in the field, read off its text.
import { FIELD_GLOSSARY } from '../../rules/battle/operations/fieldOperations';
import { sumOf } from '../../rules/core/numbers';
import { remembered } from '../../rules/core/remembered';
import { reachOf } from '../../rules/effects/operationRule';
import { STATUS_RULES } from '../../rules/effects/statuses';
import type { Condition, Moment, Operation, Perks, Trigger } from '../../rules/effects/vocabulary';
import { oddsOf } from '../duel/build';
import { worthRuleOf } from '../worth/operationWorth';
import { roleOf } from '../worth/roles';
import { worthOfRules } from '../worth/ruleWorth';
import type { Nested } from '../worth/worthRule';
import {
  caughtBy,
  PLAYS_PER_TURN,
  TURN_SECONDS,
  USUAL_COMPANY,
  USUAL_RADIUS,
  type Company,
} from './company';
import { dwindled } from './dwindled';
import { worthOnHeroes } from './modifierWorth';

/** Fewer enemies are in a hero's range than in a crowd that is aimed at. */
const IN_RANGE = 0.75;
/** A tower's poison does not grow with card power. */
const TOWER_POISON = 0.05;

/** The harm that a Power does is not multiplied, as that of the card played in its place would be. */
const UNFORCED = 0.6;

/** How often a moment comes in a turn, if it comes once or twice a battle. */
const SELDOM = 0.2;

const NESTED: Nested<Company> = {
  effects: worthOfAll,
  perks(perks, company) {
    const needs = { ...company.needs, harm: company.needs.harm * UNFORCED };
    return worthPerTurn(perks, { ...company, needs }, 1 / company.heroes);
  },
};

/** Where the field differs from a duel. The plain figures are those of the bots' own battles. */
const fieldOddsOf = remembered((company: Company): Partial<Record<Condition, number>> => ({
  hasTarget: 0.55,
  selfAlone: 0.45,
  selfByWagon: 0.35,
  selfUnhurt: Math.min(0.7, 0.3 + company.block / 40),
  targetBoss: 0.25,
  targetHeld: 0.4,
  killed: 0.7,
  selfInStance: company.inStance,
  selfBlocking: Math.min(0.6, 0.1 + company.block / 20),
  selfWounded: (0.15 * company.needs.guard) / company.bearing.hp,
  tacticCard: company.tactics / PLAYS_PER_TURN,
  targetPoisoned: Math.min(0.6, company.poison / 8),
}));

export function oddsIn(condition: Condition | undefined, company: Company): number {
  return (condition && fieldOddsOf(company)[condition]) ?? oddsOf(condition, company);
}

/** How much more or less than usual an operation is worth to this company, from this holder. */
export function weightOf(operation: Operation, { needs, bearing }: Company): number {
  const role = roleOf(operation);
  if (!role) return 1;
  switch (operation.op) {
    case 'strike':
      return needs[role] * bearing.power * bearing.blow;
    case 'shield':
    case 'healPercent':
      return needs[role] * bearing.power * bearing.hp;
    case 'buff':
    case 'stance':
      return needs[role] * bearing.power * bearing.blow * bearing.hits;
    default:
      return needs[role] * (role === 'harm' || role === 'guard' ? bearing.power : 1);
  }
}

export function recipientsOf(operation: Operation, company: Company): number {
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

export function worthOfAll(operations: readonly Operation[], company: Company): number {
  return sumOf(
    operations,
    (operation) =>
      usualWorth(operation, company) *
      recipientsOf(operation, company) *
      weightOf(operation, company) *
      oddsIn(operation.when, company),
  );
}

/** A timed effect that fires again within these seconds is only renewed. Each hero has its own buff. */
function spanOf(operation: Operation, holders: number): number {
  if (!('seconds' in operation) || !operation.seconds) return 0;
  return operation.op === 'buff' && !operation.to ? operation.seconds / holders : operation.seconds;
}

function firingsPerTurn(trigger: Trigger, company: Company, holding: number): number {
  const { on, when, chance = 100, every = 1, cooldown } = trigger;
  // Only one class has each resource.
  const share = when?.endsWith('Full') ? Math.min(holding, 1 / company.heroes) : holding;
  const { towers, bearing, pace } = company;
  const cards = share * company.shareOfCards * pace;
  const rates: Record<Moment, number> = {
    cardPlayed: cards * (when === 'firstCard' ? 1 : PLAYS_PER_TURN),
    cardDiscarded: cards * (1 + company.discards),
    cardExhausted: cards * (0.3 + 2 * company.exhausts),
    hit: share * 20 * bearing.hits,
    crit: share * 4 * bearing.hits,
    dodge: Math.min(1.2, 0.3 + company.dodge),
    freeze: 0.3 + company.frost / 3,
    overflow: share * 0.8,
    kill: share * 6 * Math.sqrt(bearing.hits * bearing.blow * bearing.power),
    hurt: share * 7,
    struck: share * 8,
    selfHarm: company.selfHarms,
    arrive: share * 4,
    levelUp: share * 0.4,
    fightStart: SELDOM,
    death: share * SELDOM,
    waveStart: 1.5 * SELDOM,
    waveEnd: 1.5 * SELDOM,
    earlyCall: share * SELDOM,
    towerBuilt: share * SELDOM,
    turnStart: 0.6,
    second: TURN_SECONDS,
    towerHit: 3 * towers,
    towerKill: 0.2 * towers,
    wagonHurt: 2,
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
    // What fires again and again often finds its enemy dying already, or its hero in no need.
    const firings = dwindled(firingsPerTurn(trigger, company, share), 1);
    return power * worthOfAll(trigger.effects, company) * firings;
  });
  const steady = modifiers ? worthOnHeroes(modifiers, company, share) : 0;
  return fired + steady + worthOfRules(rules, company);
}
