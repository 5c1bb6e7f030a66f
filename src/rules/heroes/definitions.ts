import type { Table } from '../core/table';
import type { DamageType } from '../effects/damage';
import type { Modifiers } from '../effects/modifiers';
import type { Rarity, Perks } from '../effects/vocabulary';
import type { Resource } from '../effects/statuses';
import type { Renown, RenownCatalogue } from './renown';

/** Range is kept in tenths of a tile, so that sums are exact. */
export interface Attributes {
  readonly str: number;
  readonly agi: number;
  readonly int: number;
  readonly range: number;
}

export interface RaceDef {
  readonly id: string;
  readonly growth: Attributes;
  readonly passive: Perks;
  /** In a hero's first deck of an Expedition. */
  readonly card: string;
  /** For a passive that means nothing without cards. */
  readonly inFrontier?: Perks;
  /** In place of the passive and the card, since a climb starts with the class's own deck. */
  readonly inTrials: Perks;
}

export interface ClassDef {
  readonly id: string;
  readonly attributes: Attributes;
  readonly growth: Attributes;
  readonly startingHp: number;
  readonly baseAttack: number;
  /** The percentage of each attribute that is added to attack. */
  readonly attackFrom: Omit<Attributes, 'range'>;
  readonly damageType: DamageType;
  /** The look of its projectile; `null` strikes at once, in melee. */
  readonly shot: string | null;
  /** Attacks in a minute. */
  readonly attackRate: number;
  /** Pixels a second. */
  readonly moveSpeed: number;
  /** Its armour, splash and chance of a critical hit. */
  readonly modifiers: Modifiers;
  readonly startingDeck: readonly string[];
  /** What its cards build and spend, and how it comes and goes by itself, in both hosts. */
  readonly resource?: { readonly status: Resource; readonly perks: Perks };
}

/** How a job changes the basic attack in the field. */
export interface JobAttack {
  /** The look of its projectile, in place of the class's. */
  readonly shot?: string;
  /** The look of its blow in melee. */
  readonly swing?: string;
  /** In pixels: it also hits those this far behind its target. */
  readonly pierce?: number;
  /** Its triggers are on `hit`, and hear basic attacks alone. */
  readonly perks: Perks;
}

export interface JobDef {
  readonly id: string;
  readonly classId: string;
  readonly signatureCard: string;
  readonly attack?: JobAttack;
}

export const ITEM_TYPES = ['WEAPON', 'ARMOR', 'BOOTS'] as const;

export type ItemType = (typeof ITEM_TYPES)[number];

export interface ItemDef {
  readonly id: string;
  readonly type: ItemType;
  readonly rarity: Rarity;
  readonly price: number;
  readonly perks: Perks;
  /** Added once for each upgrade level. */
  readonly perUpgrade: Modifiers;
}

/** What attributes are worth, whatever the class. */
export interface HeroTuning {
  /** The EXP needed to leave each level, from level 1. The cap is the level after the last. */
  readonly levelExp: readonly number[];
  /** The percentage of a kill's EXP that goes to each other standing hero. */
  readonly assistExp: number;
  readonly hpPerLevel: number;
  readonly hpPerStr: number;
  readonly strPerArmour: number;
  readonly attackSpeedPerAgi: number;
  readonly agiPerMoveSpeed: number;
  readonly intPerMagicArmour: number;
  readonly cardPower: { readonly base: number } & Omit<Attributes, 'range'>;
  readonly critDamage: number;
  readonly maxArmour: number;
}

export interface HeroCatalogue extends RenownCatalogue {
  readonly races: Table<RaceDef>;
  readonly classes: Table<ClassDef>;
  readonly jobs: Table<JobDef>;
  readonly items: Table<ItemDef>;
  readonly heroTuning: HeroTuning;
}

export interface Item {
  readonly item_id: string;
  readonly upgrade_level: number;
  /** The gold spent on it, which bounds what it sells for. */
  readonly paid: number;
}

export type Equipment = Record<ItemType, Item | null>;

export interface Health {
  readonly hp: number;
  readonly maxHp: number;
}

/** A hero as it lasts from fight to fight, and as it is saved. */
export interface Hero extends Renown {
  readonly hero_id: string;
  hero_display_name: string;
  readonly race_id: string;
  readonly class_id: string;
  job_id: string | null;
  level: number;
  current_exp: number;
  required_exp: number;
  max_health: number;
  current_health: number;
  /** Its exact share of HP, kept while `current_health` is a rounding of it. */
  health_share?: Health;
  is_dead: boolean;
  equipment: Equipment;
  /** Attributes gained for good beyond what race and class give. */
  bonus_growth: Attributes;
}
