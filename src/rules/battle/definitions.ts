import type { CardDef } from '../cards/card';
import type { Table } from '../core/table';
import type { Armour, DamageType } from '../effects/damage';
import type { Operation, RelicDef, Perks } from '../effects/vocabulary';
import type { HeroCatalogue } from '../heroes/definitions';
import type { PotionCatalogue } from '../potions/potion';
import type { BossPower, BossTuning } from './bosses/definitions';
import type { CommissionDef } from './endless/definitions';
import type { FeatureDef, FeatureId } from './features/feature';
import type { DareDef } from './dares/definitions';
import type { FieldMap } from './fieldMap';
import type { ErrandTuning } from './kinds/errands/definitions';
import type { EscortTuning } from './kinds/escort/road';
import type { ModuleDef } from './modules/definitions';
import type { MarchTuning, PackDef, PackPlace } from './packs/definitions';
import type { ShowdownDef, ShowdownTuning } from './showdown/definitions';

/** The job an enemy does in a wave, which previews name and waves are composed from. */
export type EnemyRole =
  | 'grunt'
  | 'runner'
  | 'armoured'
  | 'ranged'
  | 'flier'
  | 'support'
  | 'breaker'
  | 'splitter'
  | 'fixture'
  | 'boss';

/** Distances are in pixels and speeds in pixels a second. */
export interface EnemyDef extends Armour {
  readonly id: string;
  readonly role: EnemyRole;
  readonly hp: number;
  readonly speed: number;
  readonly radius: number;
  readonly damage: number;
  readonly damageType: DamageType;
  readonly attacksPerSecond: number;
  /** The look of its projectile; `null` is melee. */
  readonly shot: string | null;
  readonly attackRange: number;
  readonly detectRange: number;
  readonly gold: number;
  readonly exp: number;
  /** The lives it takes at an exit. */
  readonly baseDamage: number;
  readonly flying: boolean;
  readonly boss: boolean;
  readonly elite: boolean;
  /** Bosses and elites are immune whatever this says. */
  readonly instantKillImmune: boolean;
  readonly spawnsOnDeath: { readonly enemyId: string; readonly count: number } | null;
  readonly perks: Perks;
  /** Each adds its perks once HP has fallen to its percentage. */
  readonly phases: readonly BossPhase[];
  /** A boss's three. In its arena it uses them in place of its triggers, which serve Frontier. */
  readonly powers: readonly BossPower[];
}

export interface BossPhase {
  readonly belowPercent: number;
  readonly onEnter: readonly Operation[];
  readonly perks: Perks;
}

export interface MutationDef {
  readonly id: string;
  readonly perks: Perks;
  /** The tactic card that answers it. */
  readonly answer: string;
}

/** Times are in seconds from the start of the wave. */
export interface SpawnEntry {
  readonly enemyId: string;
  readonly count: number;
  readonly interval: number;
  readonly delay: number;
  /** The index of the map's lane, at whose portal they appear. */
  readonly lane: number;
  /** For one enemy that marches in a pack. */
  readonly place?: PackPlace;
}

export interface WaveDef {
  readonly index: number;
  readonly entries: readonly SpawnEntry[];
  readonly earlyCallBonus: number;
  readonly boss: boolean;
  readonly mutations: readonly string[];
}

export const TOWER_KINDS = ['archer', 'barracks', 'mage', 'artillery'] as const;

export type TowerKind = (typeof TOWER_KINDS)[number];

export interface TowerWeapon {
  readonly damage: number;
  readonly damageType: DamageType;
  readonly attacksPerSecond: number;
  readonly shot: string;
  readonly hitsAir: boolean;
}

export interface Garrison {
  readonly soldierId: string;
  readonly count: number;
  readonly respawnSeconds: number;
}

export interface TowerAbility {
  readonly id: string;
  readonly cost: number;
  /** A barracks passes these to its soldiers. */
  readonly perks: Perks;
}

/** One level or branch of a tower. */
export interface TowerDef {
  readonly id: string;
  readonly kind: TowerKind;
  /** The branches are level 4. */
  readonly level: number;
  /** To build it, or to upgrade to it. */
  readonly cost: number;
  /** In pixels: how far it shoots, or how far its rally point may be. */
  readonly range: number;
  readonly weapon: TowerWeapon | null;
  readonly garrison: Garrison | null;
  /** Its `splash` and `extraTargets`, and whatever else it always does. */
  readonly perks: Perks;
  readonly upgrades: readonly string[];
  readonly abilities: readonly TowerAbility[];
}

export interface SoldierDef extends Armour {
  readonly id: string;
  readonly hp: number;
  readonly damage: number;
  readonly attacksPerSecond: number;
  readonly speed: number;
}

/** A spell, or a hero's active or ultimate skill. */
export interface SkillDef {
  readonly id: string;
  readonly cooldown: number;
  /** The percentage of the seconds saved by an early call that comes off its cooldown. */
  readonly earlyCallReduction: number;
  readonly effects: readonly Operation[];
}

export interface BattleTuning {
  readonly turnSeconds: number;
  readonly freeRerolls: number;
  readonly rerollStep: number;
  /** The percentage of all that was spent on a tower that selling it returns. */
  readonly sellRate: number;
  readonly earlyCallGoldPerSecond: number;
  readonly guardRingTiles: number;
  /** The percentage of usual damage that the wagon takes through an unguarded rift. */
  readonly riftDamage: number;
  /** Percentages of an enemy's damage, for its first blow on the wagon and for the rest. */
  readonly wagonBlows: { readonly first: number; readonly later: number };
  /** Percentages gained each second of rage. */
  readonly rage: { readonly damage: number; readonly speed: number };
  /** How near, in pixels, a hero stops an enemy, and how far from its post a soldier seeks one. */
  readonly heroLockReach: number;
  readonly soldierReach: number;
  /** The most enemies that `attackPerFoe` counts. */
  readonly maxCountedFoes: number;
  readonly march: MarchTuning;
  readonly features: Readonly<Record<FeatureId, FeatureDef>>;
  readonly pickOffers: number;
  /** How often one of them is a relic, as a percentage. */
  readonly relicOfferChance: number;
  readonly escort: EscortTuning;
  readonly errands: ErrandTuning;
  readonly boss: BossTuning;
}

export interface BattleCatalogue extends HeroCatalogue, PotionCatalogue {
  readonly cards: Table<CardDef>;
  readonly relics: Table<RelicDef>;
  readonly enemies: Table<EnemyDef>;
  readonly packs: Table<PackDef>;
  readonly mutations: Table<MutationDef>;
  readonly commissions: Table<CommissionDef>;
  readonly maps: Table<FieldMap>;
  readonly towers: Table<TowerDef>;
  readonly soldiers: Table<SoldierDef>;
  readonly skills: Table<SkillDef>;
  readonly modules: Table<ModuleDef>;
  readonly dares: Table<DareDef>;
  readonly battleTuning: BattleTuning;
  readonly showdowns: Table<ShowdownDef>;
  readonly showdownTuning: ShowdownTuning;
}
