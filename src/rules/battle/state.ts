import type { Piles } from '../cards/piles';
import type { Point } from '../core/geometry';
import type { Random } from '../core/random';
import type { DamageType } from '../effects/damage';
import type { Modifiers } from '../effects/modifiers';
import type { CardKind, Operation, Origin } from '../effects/vocabulary';
import type { Item, ItemType } from '../heroes/definitions';
import type { Pockets } from '../potions/potion';
import type { DareState } from './dares/definitions';
import type { HeroDeeds } from './deeds/state';
import type { EndlessState } from './endless/definitions';
import type { BattleResult, Phase, Pick } from './events';
import type { Feature } from './features/feature';
import type { AreaLook } from './fieldVocabulary';
import type { Task } from './kinds/battleKind';
import type { ModuleState } from './modules/definitions';
import type { March } from './packs/marchState';
import type { Patch } from './shapes/footprint';
import type { Guard, Showdown } from './showdown/state';
import type { Base, Blockade, Enemy, HeroUnit, Soldier, Tower } from './units';

export const SECTORS = ['east', 'south', 'west', 'north'] as const;

export type Sector = (typeof SECTORS)[number];

/** An attack on its way: a projectile, or a melee blow that is winding up. */
export interface Shot {
  readonly sourceId: number;
  readonly targetId: number;
  readonly origin: Origin;
  readonly look: string | null;
  readonly from: Point;
  /** Follows the target while it lives. */
  readonly to: Point;
  readonly releasedAt: number;
  readonly landsAt: number;
  readonly type: DamageType;
  readonly base: number;
  readonly percents: readonly number[];
  readonly critical: boolean;
  /** In units. */
  readonly splash: number;
}

/** Ground within `radius` of the segment from `start` to `end`, but not within `inner` of it. */
export interface Area {
  readonly id: number;
  /** A `zone` acts while it lasts; a `warning` acts once, when its time is up. */
  readonly kind: 'zone' | 'warning';
  readonly look: AreaLook;
  readonly sourceId: number;
  readonly origin: Origin;
  readonly hostile: boolean;
  readonly start: Point;
  readonly end: Point;
  readonly radius: number;
  readonly inner: number;
  readonly charges: boolean;
  /** Fliers pass over it. */
  readonly onFoot?: true;
  readonly isUnmarked?: true;
  readonly modifiers: Modifiers | null;
  readonly effects: readonly Operation[];
  readonly totalTicks: number;
  ticksLeft: number;
}

/** What a card has left on the ground. */
export interface Lingering {
  readonly kind: 'ward' | 'cloud' | 'trap';
  readonly cardId: string;
  readonly cardKind: CardKind;
  readonly sourceId: number;
  readonly footprint: Patch;
  readonly effects: readonly Operation[];
  /** The percentages that multiplied the card's damage as it was played. */
  readonly boosts: readonly number[];
  ticksLeft: number;
}

export interface Detour extends Point {
  readonly id: number;
  readonly radius: number;
  ticksLeft: number;
}

/** A wave that has begun. */
export interface WaveProgress {
  readonly startedAt: number;
  readonly lastSpawnAt: number;
  readonly enragesAt: number;
  cleared: boolean;
}

export interface Shop {
  readonly offers: Record<ItemType, string>;
  readonly random: Random;
  rerolls: number;
}

export interface SkillSlot {
  readonly skillId: string;
  readonly casterId: number;
  ticksLeft: number;
}

/** The whole of a battle, as plain data. */
export interface BattleState {
  tick: number;
  nextId: number;
  phase: Phase;
  result: BattleResult | null;
  readonly random: Random;
  readonly waves: WaveProgress[];
  readonly endless?: EndlessState;
  breakTicksLeft: number;
  /** One for each wave, where there is a guard ring. */
  rifts: readonly Sector[];
  /** What this kind of battle keeps. */
  task: Task;
  readonly base: Base;
  readonly heroes: HeroUnit[];
  /** The dead stay a moment, while they fall. */
  enemies: Enemy[];
  readonly marches: March[];
  soldiers: Soldier[];
  towers: Tower[];
  /** Off the field and with no HP, but still the source of a shot or an area. */
  soldTowers: Tower[];
  /** The slots that have been built on. */
  readonly usedSlots: number[];
  readonly features: readonly Feature[];
  blockades: Blockade[];
  detour: Detour | null;
  shots: Shot[];
  areas: Area[];
  readonly lingering: Lingering[];
  gold: number;
  readonly inventory: Item[];
  readonly relics: string[];
  readonly relicCounters: Record<string, number>;
  potions: Pockets;
  shop: Shop | null;
  turn: number;
  turnTicksLeft: number;
  readonly piles: Piles;
  /** While offers are open, time stands still. */
  pick: { readonly waveIndex: number; readonly offers: readonly Pick[] } | null;
  /** The ids that the latest pick offered, which the next leaves out. */
  lastOffered: readonly string[];
  readonly picksTaken: Pick[];
  guard: Guard;
  /** Time stands still for this too, until its outcome is handed back. */
  showdown: Showdown | null;
  /** The heroes who have fought one. */
  readonly challengerIds: number[];
  /** One for each hero, where deeds are counted. */
  deeds: readonly HeroDeeds[];
  readonly skills: SkillSlot[];
  readonly modules: readonly ModuleState[];
  readonly dare: DareState | null;
}
