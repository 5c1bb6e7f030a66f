import { sumOf } from '../core/numbers';
import { phrase, type Phrase } from '../core/phrase';

/** Added as they stand. `range` is in tenths of a tile; `splash` and the reaches are in pixels. */
const FLAT_MODIFIERS = [
  'str',
  'agi',
  'int',
  'range',
  'attack',
  'maxHp',
  'armour',
  'magicArmour',
  'extraTargets',
  'extraHolds',
  'splash',
  'growStr',
  'growAgi',
  'growInt',
  'energy',
  'freeRerolls',
  'attackReach',
  'detectReach',
  'extraSoldiers',
] as const;

/** Percentages: those of one name add up before they are applied. */
const PERCENT_MODIFIERS = [
  'attackPercent',
  'attackPerFoe',
  'attackSpeed',
  'moveSpeed',
  'maxHpPercent',
  'critChance',
  'critDamage',
  'bossDamage',
  'lifesteal',
  'damageTaken',
  'rangedResist',
  'wagonDamage',
  'wagonGuard',
  'wagonLight',
  'attackReachPercent',
  'detectReachPercent',
  'cardDamage',
  'blockGain',
  'healing',
  'poisonDamage',
  'extraOfferChance',
  'goldFind',
  'expGain',
  'towerDamage',
  'towerSpeed',
  'towerRange',
  'towerDiscount',
  'soldierHp',
  'spellPower',
  'spellHaste',
] as const;

export const MODIFIER_NAMES = [...FLAT_MODIFIERS, ...PERCENT_MODIFIERS] as const;

export type ModifierName = (typeof MODIFIER_NAMES)[number];

export type Modifiers = Readonly<Partial<Record<ModifierName, number>>>;

function entriesOf(modifiers: Modifiers): [ModifierName, number][] {
  return Object.entries(modifiers) as [ModifierName, number][];
}

type Totals = Partial<Record<ModifierName, number>>;

function addTo(totals: Totals, modifiers: Modifiers, times: number): Totals {
  let name: ModifierName;
  for (name in modifiers) totals[name] = (totals[name] ?? 0) + (modifiers[name] ?? 0) * times;
  return totals;
}

export function sumModifiers(sources: readonly (Modifiers | undefined)[]): Modifiers {
  const totals: Totals = {};
  for (const source of sources) {
    if (source) addTo(totals, source, 1);
  }
  return totals;
}

export function multiplyModifiers(modifiers: Modifiers, times: number): Modifiers {
  return times === 1 ? modifiers : addTo({}, modifiers, times);
}

/** The sum of each modifier times its rate. */
export function weighModifiers(modifiers: Modifiers, rates: Modifiers): number {
  return sumOf(entriesOf(modifiers), ([name, amount]) => amount * (rates[name] ?? 0));
}

/** The signed figure a player reads: `+3`, `-15%`, `+0.5`. */
export function formatModifier(name: ModifierName, amount: number): string {
  const sign = amount < 0 ? '' : '+';
  if (name === 'range') return `${sign}${(amount / 10).toFixed(1)}`;
  const isPercent = PERCENT_MODIFIERS.some((percent) => percent === name);
  return `${sign}${amount}${isPercent ? '%' : ''}`;
}

export function describeModifiers(modifiers: Modifiers): Phrase[] {
  return entriesOf(modifiers)
    .filter(([, amount]) => amount !== 0)
    .map(([name, amount]) => phrase(`modifier.${name}`, { amount: formatModifier(name, amount) }));
}
