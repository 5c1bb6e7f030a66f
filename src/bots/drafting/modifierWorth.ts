// Worth is in points of printed card damage. In a turn, a party's own attacks deal about 65.
import { weighModifiers, type Modifiers } from '../../rules/effects/modifiers';
import type { Company } from './company';

const TOWER_POINTS = 4.5;

/** For a turn of one point of a modifier on every hero. */
const ON_HEROES: Modifiers = {
  str: 0.7,
  agi: 0.9,
  int: 0.7,
  range: 0.45,
  attackPercent: 0.6,
  attackSpeed: 0.45,
  extraTargets: 24,
  extraHolds: 4,
  splash: 0.65,
  critChance: 0.55,
  moveSpeed: 0.08,
  maxHpPercent: 0.15,
  armour: 0.3,
  lifesteal: 1.2,
  damageTaken: -0.22,
  wagonGuard: 0.15,
  wagonLight: 0.01,
  growStr: 3,
  growAgi: 4,
  growInt: 3,
  expGain: 0.15,
  freeRerolls: 0.3,
  goldFind: 0.2,
};

/** For a turn of one point on one tower, as a share of what it does. A hero can hold these too. */
const SERVING_TOWERS: Modifiers = {
  towerDamage: 0.01,
  towerSpeed: 0.01,
  towerRange: 0.01,
  towerDiscount: 0.01,
  extraSoldiers: 0.06,
};
const ON_TOWERS: Modifiers = {
  ...SERVING_TOWERS,
  attackPercent: 0.01,
  attackSpeed: 0.01,
  critChance: 0.01,
  extraTargets: 0.45,
};

/** For one point on one enemy, for as long as it lives. */
const ON_ENEMY: Modifiers = {
  moveSpeed: -0.04,
  attackSpeed: -0.07,
  armour: -0.05,
  damageTaken: 0.12,
};

export function worthOnTowers(
  modifiers: Modifiers,
  { towers }: Company,
  rates = ON_TOWERS,
): number {
  return weighModifiers(modifiers, rates) * towers * TOWER_POINTS;
}

/** A turn of these modifiers on `share` of the party. What serves the towers counts in full. */
export function worthOnHeroes(modifiers: Modifiers, company: Company, share = 1): number {
  const poison = ((modifiers.poisonDamage ?? 0) * company.poison) / 40;
  const { needs, attacks, block } = company;
  const onCards: Modifiers = {
    cardDamage: 0.11 * attacks * needs.harm,
    blockGain: 0.012 * block * needs.guard,
    energy: 8 * needs.energy,
  };
  const own = weighModifiers(modifiers, ON_HEROES) + weighModifiers(modifiers, onCards) + poison;
  return own * share + worthOnTowers(modifiers, company, SERVING_TOWERS);
}

export function worthOnEnemy(modifiers: Modifiers): number {
  return weighModifiers(modifiers, ON_ENEMY);
}
