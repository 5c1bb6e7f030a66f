import type { CardFace } from '../../rules/cards/card';
import { sumOf } from '../../rules/core/numbers';
import { weighModifiers, type Modifiers } from '../../rules/effects/modifiers';
import type { Status } from '../../rules/effects/statuses';
import type {
  Condition,
  Counter,
  Moment,
  Operation,
  Traits,
  Trigger,
} from '../../rules/effects/vocabulary';
import { USUAL_BUILD, type Build } from './build';

/** All in points of damage. Strength is for each hit that the deck deals in a turn. */
const STATUS_WORTH: Readonly<Record<Status, number>> = {
  poison: 2.2,
  weak: 3.8,
  vulnerable: 2.8,
  strength: 2.4,
  thorns: 3,
  dodge: 12,
  focus: 7,
};
const ENERGY_WORTH = 6;
const DRAW_WORTH = 2.2;
const BLOCK_WORTH = 1.4;
const HEAL_WORTH = 1.7;
const CLEANSE_WORTH = 1;

const USUAL_FOES = 1.2;
/** How long a Power, or a status that does not fade, is in force. */
const POWER_TURNS = 2.4;
const CONDITION_ODDS = 0.5;
const BEST_ODDS = 0.9;

export function oddsOf(condition: Condition | undefined, build: Build): number {
  if (!condition) return 1;
  const plays = build.attacks + build.skills;
  const odds: Partial<Record<Condition, number>> = {
    targetPoisoned: build.poison / 3,
    targetWeak: build.weak * 0.8,
    targetVulnerable: build.vulnerable * 0.8,
    targetDead: 0.3,
    selfBlocking: build.block / 8,
    firstCard: 0.8,
    attackCard: build.attacks / plays,
    skillCard: build.skills / plays,
  };
  return Math.min(BEST_ODDS, odds[condition] ?? CONDITION_ODDS);
}

function countOf(counter: Counter, build: Build): number {
  const counts: Record<Counter, number> = {
    ownBlock: build.block,
    targetPoison: build.poison * 2,
    cardsPlayed: build.attacks + build.skills - 1,
    cardsInHand: 3.5,
    foes: 1.6,
  };
  return counts[counter];
}

/** An operation's amount, with the bonus that this build would usually give it. */
export function amountOf(operation: Operation, build: Build): number {
  if (!('amount' in operation)) return 1;
  const bonus = 'bonus' in operation ? operation.bonus : undefined;
  return operation.amount + (bonus ? bonus.each * countOf(bonus.per, build) : 0);
}

function firingsPerTurn({ on, when, every = 1 }: Trigger, build: Build): number {
  if (when === 'firstCard') return 1 / every;
  const rates: Partial<Record<Moment, number>> = {
    fightStart: 1 / POWER_TURNS,
    cardPlayed: build.attacks + build.skills,
    hit: build.hits,
    kill: 0.3,
    hurt: 0.8,
  };
  return ((rates[on] ?? 1) * oddsOf(when, build)) / every;
}

/** What a Power or a relic gives in one turn. */
export function worthPerTurn({ triggers = [], modifiers = {} }: Traits, build: Build): number {
  const turnDamage = build.attacks * 9;
  const perPoint: Modifiers = {
    energy: ENERGY_WORTH,
    cardDamage: turnDamage / 100,
    blockGain: (build.block * BLOCK_WORTH) / 100,
    poisonDamage: (build.poison * STATUS_WORTH.poison) / 100,
    damageTaken: -0.12,
  };
  const steady = weighModifiers(modifiers, perPoint);
  const fired = sumOf(
    triggers,
    (trigger) => worthOfAll(trigger.effects, build) * firingsPerTurn(trigger, build),
  );
  return steady + fired;
}

function plainWorth(operation: Operation, build: Build): number {
  if (operation.op === 'power') return worthPerTurn(operation.traits, build) * POWER_TURNS;
  if (operation.op === 'cleanse') return CLEANSE_WORTH;
  if (!('amount' in operation)) return 0;
  const amount = amountOf(operation, build);
  switch (operation.op) {
    case 'attack':
      return amount * (operation.hits ?? 1);
    case 'damage':
      return operation.to === 'self' ? -amount * HEAL_WORTH : amount;
    case 'status':
      return (
        amount * STATUS_WORTH[operation.status] * (operation.status === 'strength' ? build.hits : 1)
      );
    case 'block':
      return amount * BLOCK_WORTH;
    case 'heal':
      return amount * HEAL_WORTH;
    case 'draw':
      return amount * DRAW_WORTH;
    case 'energy':
      return amount * ENERGY_WORTH;
    default:
      return amount;
  }
}

function worthOfAll(operations: readonly Operation[], build: Build): number {
  return sumOf(operations, (operation) => {
    const reach = 'to' in operation && operation.to === 'aoe' ? USUAL_FOES : 1;
    return plainWorth(operation, build) * reach * oddsOf(operation.when, build);
  });
}

/** What a class card gives beyond the energy it costs, read off its text. A basic card is about 0. */
export function cardWorth(face: CardFace, build = USUAL_BUILD): number {
  return worthOfAll(face.effects, build) - face.cost * ENERGY_WORTH;
}
