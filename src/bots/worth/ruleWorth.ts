import { sumOf } from '../../rules/core/numbers';
import {
  changesIn,
  holdsInDuels,
  type RuleChanges,
  type RuleName,
} from '../../rules/effects/ruleChanges';
import type { Build } from '../duel/build';
import { ENERGY_POINTS } from './sharedOperationWorth';

/** In points of printed damage, for an ordinary turn. What is gained on the road is spread over them. */
const RULE_WORTH: Readonly<Record<RuleName, (amount: number, build: Build) => number>> = {
  energyKept: (amount) => Math.min(4, 1.5 * amount),
  blockKept: (amount, { block }) => (0.5 * block * amount) / 100,
  cardsRetained: (amount) => 2.5 * amount,
  smallerHand: (amount) => -3.5 * amount,
  drawsBarred: () => -3.5,
  drawnUpgraded: (_, { attacks, skills }) => 2.2 * (attacks + skills),
  reshuffleEnergy: (amount) => 0.4 * ENERGY_POINTS * amount,
  exhaustedReturn: (amount) => 3.5 * amount,
  burdensBurn: () => 2,
  burdenEnergy: (amount) => 0.3 * ENERGY_POINTS * amount,
  firstCardTwice: () => 12,
  bonusX: (amount) => 2 * amount,
  heavyCardDamage: (amount) => 0.1 * amount,
  freeCardDamage: (amount) => 0.035 * amount,
  blockPierced: () => 1.5,
  overkillSpills: (_, { attacks }) => 1.8 * attacks,
  poisonLasts: (_, { poison }) => 1.8 * poison,
  hexesLast: (_, { weak, vulnerable }) => 2 + 5 * Math.min(2, weak + vulnerable),
  overhealBlocks: () => 2,
  healingBarred: () => -5,
  heaviestBlow: (amount) => 60 / amount,
  potionsTwice: () => 3.5,
  potionEnergy: (amount) => 0.2 * ENERGY_POINTS * amount,
  potionsBarred: () => -3.5,
  potionsShared: () => 2,
  towersCopy: (amount, { attacks }) => 0.13 * amount * attacks,
  widerShapes: (amount, { attacks }) => 0.07 * amount * attacks,
  longerShapes: (amount, { attacks }) => 0.03 * amount * attacks,
  extraPulses: (amount) => 2 * amount,
  travelDraw: (amount) => 2 * amount,
  shorterTurns: (amount) => 0.4 * amount,
  earlyCallTurn: () => 2.5,
  moduleChargeKept: (amount) => 0.12 * amount,
  modulesReady: () => 2.5,
  riftSealed: () => 2.5,
  fullRefunds: () => 0.5,
  dearerTowers: (amount) => -0.1 * amount,
  finerRerolls: () => 2,
  extraPickOffers: (amount) => 1.3 * amount,
  skippedPickGold: (amount) => 0.02 * amount,
  showdownPrize: (amount) => 0.35 * amount,
  extraPockets: (amount) => amount,
  potionsAlwaysDrop: () => 2.5,
  restAtStops: (amount) => 0.06 * amount,
  extraCardOptions: (amount) => 2 * amount,
  dareGold: (amount) => 0.03 * amount,
  interest: (amount) => 0.6 * amount,
  tithe: (amount) => -0.5 * amount,
  villageDiscount: (amount) => 0.1 * amount,
  fallenRise: (amount) => 3 + 0.03 * amount,
  recoveryBarred: () => -6,
};

export function worthOfRules(rules: RuleChanges | undefined, build: Build): number {
  return sumOf(changesIn(rules), ([name, amount]) => RULE_WORTH[name](amount, build));
}

export function worthOfRulesInDuels(rules: RuleChanges | undefined, build: Build): number {
  const inDuels = changesIn(rules).filter(([name]) => holdsInDuels(name));
  return worthOfRules(Object.fromEntries(inDuels), build);
}
