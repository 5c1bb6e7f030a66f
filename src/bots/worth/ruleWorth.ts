import { sumOf } from '../../rules/core/numbers';
import {
  changesIn,
  holdsInDuels,
  type RuleChanges,
  type RuleName,
} from '../../rules/effects/ruleChanges';
import type { Company } from '../drafting/company';
import { ENERGY_POINTS } from './sharedOperationWorth';

/** How many wounds and curses that enemies deal are drawn in a turn. */
const DEALT_BURDENS = 0.35;

function energyWorth(amount: number, { needs }: Company): number {
  return amount * ENERGY_POINTS * needs.energy;
}

/** For so much more gold after every battle, to a party that holds this much. */
function goldPoints(amount: number, held: number): number {
  return (70 * amount) / (held + 400);
}

/** In points of printed damage, for an ordinary turn. What is gained on the road is spread over them. */
const RULE_WORTH: Readonly<Record<RuleName, (amount: number, company: Company) => number>> = {
  energyKept: (amount, { heavy }) => Math.min(2, amount) * (1 + heavy),
  blockKept: (amount, { block, needs }) => ((3 + 0.5 * block) * needs.guard * amount) / 100,
  cardsRetained: (amount, { heavy }) => (2 + heavy) * amount,
  smallerHand: (amount, { needs }) => -2.5 * amount * needs.flow,
  drawsBarred: (_, { draws }) => -1 - 2.5 * draws,
  drawnUpgraded: (_, { attacks, skills }) => 3.6 * (attacks + skills),
  reshuffleEnergy: (amount, company) => company.shuffles * energyWorth(amount, company),
  exhaustedReturn: (amount, { exhausts }) => (2 + 6 * exhausts) * amount,
  burdensBurn: (_, { burdens }) => 5 * (DEALT_BURDENS + burdens),
  burdenEnergy: (amount, company) =>
    (DEALT_BURDENS + company.burdens) * energyWorth(amount, company),
  firstCardTwice: (_, { heavy }) => 12 + 6 * heavy,
  bonusX: (amount, { costingX }) => 10 * costingX * amount,
  heavyCardDamage: (amount, { heavy }) => 0.16 * heavy * amount,
  freeCardDamage: (amount, { free }) => (0.02 + 0.07 * free) * amount,
  blockPierced: (_, { attacks }) => 0.9 * attacks,
  overkillSpills: (_, { attacks, heavy }) => 1.4 * attacks + 2.5 * heavy,
  poisonLasts: (_, { poison }) => 1 + 2.2 * poison,
  hexesLast: (_, { weak, vulnerable }) => 2 + 5 * Math.min(2, weak + vulnerable),
  overhealBlocks: (_, { heal }) => 1 + 0.8 * heal,
  healingBarred: (_, { heal }) => -2 - 1.2 * heal,
  heaviestBlow: (amount, { needs }) => (60 * needs.guard) / amount,
  potionsTwice: (_, { potions }) => 2.5 + potions,
  potionEnergy: (amount, company) => (0.12 + 0.06 * company.potions) * energyWorth(amount, company),
  potionsBarred: (_, { potions }) => -1 - potions,
  potionsShared: (_, { potions, heroes }) => 0.3 * (1 + potions) * heroes,
  towersCopy: (amount, { attacks, towers }) => 0.045 * amount * attacks * towers,
  widerShapes: (amount, { attacks }) => 0.07 * amount * attacks,
  longerShapes: (amount, { attacks }) => 0.04 * amount * attacks,
  extraPulses: (amount, { needs }) => 2 * amount * needs.guard,
  travelDraw: (amount, { needs }) => 2 * amount * needs.flow,
  shorterTurns: (amount) => 0.4 * amount,
  earlyCallTurn: (_, company) => 0.55 * energyWorth(1, company),
  moduleChargeKept: (amount, { modules }) => 0.05 * amount * modules,
  modulesReady: (_, { modules }) => 1.2 * modules,
  riftSealed: (_, { needs }) => 3 * needs.guard,
  fullRefunds: () => 0.5,
  dearerTowers: (amount, { towers }) => -0.035 * amount * towers,
  finerRerolls: (_, { gold }) => 2 + goldPoints(gold * 0.03, gold),
  extraPickOffers: (amount) => 1.3 * amount,
  skippedPickGold: (amount, { gold }) => goldPoints(amount * 0.7, gold),
  showdownPrize: (amount, { bossShare }) => 1.2 * bossShare * amount,
  extraPockets: (amount) => amount,
  potionsAlwaysDrop: (_, { potions }) => 4 - potions,
  restAtStops: (amount, { needs }) => 0.12 * amount * needs.guard,
  extraCardOptions: (amount) => 2 * amount,
  dareGold: (amount, { gold }) => goldPoints(amount * 0.7, gold),
  interest: (amount, { gold }) => goldPoints((gold * amount) / 100, gold),
  tithe: (amount, { gold }) => -goldPoints((gold * amount) / 100, gold),
  villageDiscount: (amount, { gold }) => goldPoints((gold * amount) / 250, gold),
  fallenRise: (amount, { needs }) => (3 + 0.03 * amount) * needs.guard,
  recoveryBarred: (_, { needs }) => -5 * needs.guard,
};

export function worthOfRules(rules: RuleChanges | undefined, company: Company): number {
  return sumOf(changesIn(rules), ([name, amount]) => RULE_WORTH[name](amount, company));
}

export function worthOfRulesInDuels(rules: RuleChanges | undefined, company: Company): number {
  const inDuels = changesIn(rules).filter(([name]) => holdsInDuels(name));
  return worthOfRules(Object.fromEntries(inDuels), company);
}
