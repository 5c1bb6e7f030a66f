import type { CardFace } from '../../rules/cards/card';
import { sumOf } from '../../rules/core/numbers';
import { remembered } from '../../rules/core/remembered';
import { weighModifiers, type Modifiers } from '../../rules/effects/modifiers';
import { capOf } from '../../rules/effects/resources';
import { isShared } from '../../rules/effects/sharedOperations';
import type { Moment, Operation, Perks, Trigger } from '../../rules/effects/vocabulary';
import { USUAL_COMPANY, type Company } from '../drafting/company';
import { worthInDeck } from '../worth/keywordWorth';
import { worthRuleOf } from '../worth/operationWorth';
import { roleOf } from '../worth/roles';
import { worthOfRulesInDuels } from '../worth/ruleWorth';
import { DUEL_POINTS, ENERGY_POINTS } from '../worth/sharedOperationWorth';
import { statusWorthOf } from '../worth/statusWorth';
import type { Nested } from '../worth/worthRule';
import { oddsOf, usualCost, POWER_TURNS, USUAL_BUILD, type Build } from './build';
import { worthInOrder } from './priming';

const USUAL_FOES = 1.2;
/** A duel as a company: one hero, and nothing of the field. */
const aloneWith = remembered((build: Build): Company => ({
  ...USUAL_COMPANY,
  ...build,
  heroes: 1,
  towers: 0,
  crowd: USUAL_FOES,
  tactics: 0,
  inStance: 0,
}));

const NESTED: Nested<Build> = { effects: worthOfAll, perks: worthPerTurn };

function firingsPerTurn({ on, when, chance = 100, every = 1 }: Trigger, build: Build): number {
  if (when === 'firstCard') return 1 / every;
  const rates: Partial<Record<Moment, number>> = {
    fightStart: 1 / POWER_TURNS,
    cardPlayed: build.attacks + build.skills,
    hit: build.hits,
    dodge: build.dodge,
    freeze: build.frost / 7,
    overflow: (build.attacks + build.skills + build.mana) / capOf('mana'),
    kill: 0.3,
    hurt: 0.8,
    struck: 1.5,
    selfHarm: build.selfHarms,
    // A deck that is paid for discards goes on to take some.
    cardDiscarded: 0.4 + build.discards,
    cardExhausted: 0.2 + build.exhausts,
  };
  return ((rates[on] ?? 1) * oddsOf(when, build) * chance) / 100 / every;
}

/** What a Power or a relic gives in one turn. */
export function worthPerTurn(
  { triggers = [], modifiers = {}, rules }: Perks,
  build: Build,
): number {
  const turnDamage = build.attacks * 9;
  const perPoint: Modifiers = {
    energy: ENERGY_POINTS * build.needs.energy,
    cardDamage: turnDamage / 100,
    blockGain: (build.block * DUEL_POINTS.block) / 100,
    poisonDamage: (build.poison * statusWorthOf('poison').inDuel) / 100,
    damageTaken: -0.12,
  };
  const steady = weighModifiers(modifiers, perPoint);
  const fired = sumOf(
    triggers,
    (trigger) => worthOfAll(trigger.effects, build) * firingsPerTurn(trigger, build),
  );
  return steady + fired + worthOfRulesInDuels(rules, aloneWith(build));
}

function worthForOne(operation: Operation, build: Build): number {
  if (!isShared(operation)) return 0;
  const rule = worthRuleOf(operation);
  return rule.inDuel?.(operation, build, NESTED) ?? rule.usual(operation, aloneWith(build), NESTED);
}

function worthOfAll(operations: readonly Operation[], build: Build): number {
  return worthInOrder(operations, build, (operation, primed) => {
    const reach = 'to' in operation && operation.to === 'aoe' ? USUAL_FOES : 1;
    const role = roleOf(operation);
    const need = role ? build.needs[role] : 1;
    return worthForOne(operation, primed) * reach * need * oddsOf(operation.when, primed);
  });
}

/** What a class card gives beyond the energy it costs, read off its text. A basic card is about 0. */
export function cardWorth(face: CardFace, build = USUAL_BUILD): number {
  const played =
    worthOfAll(face.effects, build) - usualCost(face) * ENERGY_POINTS * build.needs.energy;
  return worthInDeck(face, played, (effects) => worthOfAll(effects, build));
}
