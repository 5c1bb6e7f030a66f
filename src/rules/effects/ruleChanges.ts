import { phrase, type Phrase } from '../core/phrase';

/** In a duel and in the field. */
const FIGHT_RULES = [
  'energyKept',
  'blockKept',
  'cardsRetained',
  'smallerHand',
  'drawsBarred',
  'drawnUpgraded',
  'reshuffleEnergy',
  'exhaustedReturn',
  'burdensBurn',
  'burdenEnergy',
  'firstCardTwice',
  'bonusX',
  'heavyCardDamage',
  'freeCardDamage',
  'blockPierced',
  'overkillSpills',
  'poisonLasts',
  'hexesLast',
  'overhealBlocks',
  'healingBarred',
  'heaviestBlow',
  'potionsTwice',
  'potionEnergy',
  'potionsBarred',
] as const;

const FIELD_RULES = [
  'potionsShared',
  'towersCopy',
  'widerShapes',
  'longerShapes',
  'extraPulses',
  'travelDraw',
  'shorterTurns',
  'earlyCallTurn',
  'moduleChargeKept',
  'modulesReady',
  'riftSealed',
  'fullRefunds',
  'dearerTowers',
  'finerRerolls',
  'extraPickOffers',
  'skippedPickGold',
  'showdownPrize',
] as const;

/** Between an Expedition's fights. */
const ROAD_RULES = [
  'extraPockets',
  'potionsAlwaysDrop',
  'restAtStops',
  'extraCardOptions',
  'dareGold',
  'interest',
  'tithe',
  'villageDiscount',
  'fallenRise',
  'recoveryBarred',
] as const;

export const RULE_NAMES = [...FIGHT_RULES, ...FIELD_RULES, ...ROAD_RULES] as const;

export type RuleName = (typeof RULE_NAMES)[number];

/**
 * Exceptions to the rules, which hold for the whole party whoever has them. Each is read in one
 * place. One that has no amount of its own is switched on by a 1.
 */
export type RuleChanges = Readonly<Partial<Record<RuleName, number>>>;

interface Holding {
  readonly perks: { readonly rules?: RuleChanges };
}

/** Amounts add up, but of two limits the lower holds. 0 is the rule unchanged. */
export function ruleAmong(holdings: readonly Holding[], name: RuleName, others = 0): number {
  let total = others;
  for (const { perks } of holdings) {
    const amount = perks.rules?.[name];
    if (!amount) continue;
    total = name === 'heaviestBlow' && total > 0 ? Math.min(total, amount) : total + amount;
  }
  return total;
}

export function changesIn(rules: RuleChanges = {}): [RuleName, number][] {
  return Object.entries(rules) as [RuleName, number][];
}

export function holdsInDuels(name: RuleName): boolean {
  return FIGHT_RULES.some((each) => each === name);
}

export function holdsOnlyOnRoad(name: RuleName): boolean {
  return ROAD_RULES.some((each) => each === name);
}

export function describeRuleChanges(rules: RuleChanges | undefined): Phrase[] {
  return changesIn(rules).map(([name, amount]) =>
    phrase(`ruleChange.${name}`, { amount, count: amount }),
  );
}
