import { clamp } from '../core/geometry';
import { raisedBy } from '../core/numbers';
import { lookup } from '../core/table';
import { sumModifiers, type ModifierName, type Modifiers } from '../effects/modifiers';
import type { Attributes, Hero, HeroCatalogue } from './definitions';
import { holdingsOf } from './equipment';

export interface HeroStats extends Attributes {
  readonly attack: number;
  /** The hundredths that percent bonuses add to `attack`. */
  readonly attackFraction: number;
  readonly armour: number;
  readonly magicArmour: number;
  readonly maxHp: number;
  /** By the hour, so that every percent of attack speed counts. */
  readonly attacksPerHour: number;
  /** Pixels a second. */
  readonly moveSpeed: number;
  readonly critChance: number;
  readonly critDamage: number;
  /** The percentage of a card's printed damage, block and healing that it gives in the field. */
  readonly cardPower: number;
}

/** The modifiers that stats are worked out from. Any other acts on its own. */
export const STAT_MODIFIERS: readonly ModifierName[] = [
  'str',
  'agi',
  'int',
  'range',
  'attack',
  'attackPercent',
  'attackSpeed',
  'critChance',
  'critDamage',
  'maxHp',
  'maxHpPercent',
  'armour',
  'magicArmour',
  'moveSpeed',
];

const MIN_RANGE = 10;

function attributesOf(catalogue: HeroCatalogue, hero: Hero, modifiers: Modifiers): Attributes {
  const heroClass = lookup(catalogue.classes, hero.class_id);
  const race = lookup(catalogue.races, hero.race_id);
  function total(name: keyof Attributes, lowest: number): number {
    const grown = (hero.level - 1) * (race.growth[name] + heroClass.growth[name]);
    const own = heroClass.attributes[name] + grown + hero.bonus_growth[name];
    return Math.max(lowest, own + (modifiers[name] ?? 0));
  }
  return {
    str: total('str', 0),
    agi: total('agi', 0),
    int: total('int', 0),
    range: total('range', MIN_RANGE),
  };
}

function weighted(attributes: Attributes, weights: Omit<Attributes, 'range'>): number {
  return attributes.str * weights.str + attributes.agi * weights.agi + attributes.int * weights.int;
}

/** A hero's stats under exactly these modifiers. */
export function statsUnder(catalogue: HeroCatalogue, hero: Hero, modifiers: Modifiers): HeroStats {
  const tuning = catalogue.heroTuning;
  const heroClass = lookup(catalogue.classes, hero.class_id);
  const attributes = attributesOf(catalogue, hero, modifiers);
  const { str, agi, int, range } = attributes;
  const bonus = (name: keyof Modifiers): number => modifiers[name] ?? 0;

  const fromAttributes = Math.floor(weighted(attributes, heroClass.attackFrom) / 100);
  const attack = heroClass.baseAttack + fromAttributes + bonus('attack');
  const attackHundredths = Math.max(100, raisedBy(attack * 100, bonus('attackPercent')));
  const hpFromLevels = heroClass.startingHp + (hero.level - 1) * tuning.hpPerLevel;
  const hp = hpFromLevels + (str - heroClass.attributes.str) * tuning.hpPerStr;
  const armour = Math.floor(str / tuning.strPerArmour) + bonus('armour');
  const magicArmour = Math.floor(int / tuning.intPerMagicArmour) + bonus('magicArmour');
  const haste = agi * tuning.attackSpeedPerAgi + bonus('attackSpeed');
  const movePercent = Math.floor(agi / tuning.agiPerMoveSpeed) + bonus('moveSpeed');
  return {
    str,
    agi,
    int,
    range,
    attack: Math.floor(attackHundredths / 100),
    attackFraction: attackHundredths % 100,
    armour: clamp(armour, 0, tuning.maxArmour),
    magicArmour: clamp(magicArmour, 0, tuning.maxArmour),
    maxHp: Math.max(1, raisedBy(hp + bonus('maxHp'), bonus('maxHpPercent'))),
    attacksPerHour: Math.max(60, raisedBy(heroClass.attackRate * 60, haste)),
    moveSpeed: Math.max(1, raisedBy(heroClass.moveSpeed, movePercent)),
    critChance: clamp(bonus('critChance'), 0, 100),
    critDamage: tuning.critDamage + bonus('critDamage'),
    cardPower: tuning.cardPower.base + weighted(attributes, tuning.cardPower),
  };
}

/** Those of its class, race and equipment, plus `extra` from relics and buffs. */
export function modifiersOf(catalogue: HeroCatalogue, hero: Hero, extra?: Modifiers): Modifiers {
  const held = holdingsOf(catalogue, hero).map(({ perks }) => perks.modifiers);
  return sumModifiers([lookup(catalogue.classes, hero.class_id).modifiers, ...held, extra]);
}

export function statsOf(catalogue: HeroCatalogue, hero: Hero, extra?: Modifiers): HeroStats {
  return statsUnder(catalogue, hero, modifiersOf(catalogue, hero, extra));
}

export function exactAttackOf({ attack, attackFraction }: HeroStats): number {
  return attack + attackFraction / 100;
}

export function attacksPerSecondOf({ attacksPerHour }: HeroStats): number {
  return attacksPerHour / 3600;
}

/** How many tiles the range square reaches each way: 4.0 and 5.9 give 5×5, and 6.0 gives 7×7. */
export function rangeReach(rangeTenths: number): number {
  return Math.floor(rangeTenths / 20);
}
