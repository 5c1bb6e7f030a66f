import type { BattleCatalogue, EnemyRole } from '../battle/definitions';
import type { Land } from '../battle/fieldMap';
import type { KindId } from '../battle/kinds/battleKind';
import type { BattleSetup } from '../battle/setup';
import type { Tile } from '../core/geometry';
import type { Table } from '../core/table';
import type { DuelCatalogue } from '../duel/definitions';
import type { Rarity } from '../effects/vocabulary';
import type { HeroChoice } from '../heroes/hero';
import type { HardshipDef } from './endless/definitions';
import type { EventDef, EventEffect, EventTuning } from './eventDefinitions';
import type { RewardProfile } from './state';
import type { DifficultyTable } from '../run/ruleSet';
import type { OathCatalogue } from '../run/oaths';
import type { LegendTuning } from './legends/definitions';

/** A figure at a chapter's first node and at its final boss; it rises evenly in between. */
export type Ramp = readonly [first: number, last: number];

export type RarityWeights = Readonly<Record<Rarity, number>>;

/** A battle's theme. */
export interface FieldEncounter {
  readonly id: string;
  /** Each wave opens with a pack of one of these, in turn, and most of its packs are theirs. */
  readonly leaders: readonly string[];
  /** Packs of these come with them. */
  readonly escorts: readonly string[];
  readonly fromDepth: number;
  /** It heads the first wave, in its own arena. */
  readonly boss?: string;
}

export interface BossEncounter extends FieldEncounter {
  readonly boss: string;
}

export interface ChapterDef {
  readonly id: string;
  readonly land: Land;
  readonly maps: readonly string[];
  /** For a kind of battle that needs fields of its own. */
  readonly mapsByKind?: Readonly<Partial<Record<KindId, readonly string[]>>>;
  /** The enemies that its land's packs are made of. */
  readonly roster: readonly string[];
  readonly encounters: readonly FieldEncounter[];
  /** A run meets one of each. */
  readonly midBosses: readonly BossEncounter[];
  readonly finalBosses: readonly BossEncounter[];
  /** The threat of a battle's first wave. */
  readonly threat: Ramp;
  readonly enemyScale: Readonly<Record<keyof BattleSetup['enemyScale'], Ramp>>;
  /** The percentage of that damage which the wagon takes. It falls, since only heroes grow tougher. */
  readonly wagonShare: number;
  /** Percentages of that scale for the mid-boss and its escort, where the road can go round them. */
  readonly wager?:
    { readonly hp: number; readonly damage: number; readonly pay: number } | undefined;
  /** How much later than usual the horde comes, while the player learns each battle's goal. */
  readonly graceSeconds: number;
  /** How many mutations each wave carries, in order. */
  readonly mutations: readonly number[];
  readonly itemRarity: RarityWeights;
  /** The percentage applied to gold offers, events' gold and villages' services. */
  readonly goldScale: number;
  /** Whether its final boss offers a hero to a party that has room for one. */
  readonly offersRecruit: boolean;
}

export type StopType = 'battle' | 'item' | 'village' | 'event';

export interface MapTuning {
  /** How likely a depth is to hold one, two and three nodes. */
  readonly widthWeights: readonly [number, number, number];
  /** How likely each type is, for each depth between the start and the boss. */
  readonly typeWeights: readonly Readonly<Record<StopType, number>>[];
  /** The fewest and most fights on any route before the final boss. */
  readonly fights: readonly [fewest: number, most: number];
  /** The depth by which every route has had a fight, so that nobody meets a boss untried. */
  readonly firstFightBy: number;
  readonly mostEvents: number;
}

/** Percentages of what the chapter sends at that depth, and of how hard it hits. */
interface KindScale {
  readonly threat: number;
  readonly damage: number;
  /** The time over which packs set out, shared among all of a battle's waves. */
  readonly spawnSeconds: number;
}

export interface WaveTuning {
  /** Each wave's threat, as a percentage of the first's. */
  readonly growth: readonly number[];
  /** A battle shallower than `longFromDepth` stops after `shortWaves`. */
  readonly shortWaves: number;
  readonly longFromDepth: number;
  /** The percentage of a pack's threat that an encounter's enemies make up, if it is one of theirs. */
  readonly leadersShare: number;
  /** For a run's first battles, in order: percentages of enemies' HP (not a boss's) and damage. */
  readonly warmUp: readonly { readonly hp: number; readonly damage: number }[];
  /** The least and the most time between two assaults of a wave. */
  readonly assaultSeconds: readonly [least: number, most: number];
  readonly earlyCallBonus: number;
  /** The HP that one damage a second is worth. */
  readonly threatPerDamage: number;
  /** Evens the kinds out, since some take heroes from the wagon. Each pays the same in all. */
  readonly byKind: Readonly<Record<KindId, KindScale>>;
  readonly threatByRole: Readonly<Record<EnemyRole, number>>;
  readonly pacing: BattleSetup['pacing'];
}

export interface RewardTuning {
  readonly gold: Readonly<Record<RewardProfile, number>>;
  /** The chance that a victory offers equipment where it could offer gold. */
  readonly itemChance: number;
  readonly cardOptions: number;
  readonly relicOptions: number;
  readonly bossRelicOptions: number;
  readonly cardRarity: RarityWeights;
  readonly relicRarity: RarityWeights;
  /** How often a card on offer is a tactic, a class card and a job card. */
  readonly cardSource: { readonly tactic: number; readonly class: number; readonly job: number };
  /** Percentages of a hero's maximum HP. */
  readonly victoryRecovery: number;
  readonly revivalHealth: number;
  readonly recruitCandidates: number;
}

export interface VillageTuning {
  /** For a hero's whole HP; a lighter wound costs its share. */
  readonly heal: number;
  readonly revive: number;
  readonly repair: { readonly health: number; readonly price: number };
  /** The percentage of an item's price that each upgrade level costs, in order. */
  readonly upgradeItem: readonly number[];
  readonly upgradeCard: number;
  readonly removeCard: { readonly first: number; readonly step: number };
  readonly stockPerType: number;
  /** How many modules the wainwright has for sale. */
  readonly moduleStock: number;
  readonly sellRate: number;
  readonly smallestDeck: number;
}

export interface ExpeditionTuning {
  readonly party: readonly HeroChoice[];
  readonly maxHeroes: number;
  /** For heroes met on the road. */
  readonly recruitNames: readonly string[];
  /** Heroes take these spots in order until the player moves them. */
  readonly formation: readonly Tile[];
  readonly gold: number;
  readonly wagonHealth: number;
  /** One for each hero of the first party to wear, in its order. */
  readonly startingItems: readonly string[];
  /** What the printed damage of a card is multiplied by in the field, before card power. */
  readonly cardForce: number;
  /** Towers have no levels to gain, so their damage rises by this share of what enemies' HP is scaled to. */
  readonly towerPace: number;
  /** How many cards each hero brings. */
  readonly startingCards: number;
  /** In a job trial or a showdown, basic cards fill a thinner deck out to this. */
  readonly smallestDuelDeck: number;
  readonly tactics: readonly string[];
  readonly towers: BattleSetup['towers'];
  readonly jobTrialLevel: number;
  /** Percentages of enemies' HP and damage. */
  readonly difficulty: DifficultyTable;
  readonly map: MapTuning;
  /** The kinds dealt to battle nodes. A run's first battle is a hold. */
  readonly kinds: readonly KindId[];
  readonly waves: WaveTuning;
  /** The escort's threat and each kill's pay, as percentages of the usual; and seconds to the entrance. */
  readonly bosses: { readonly escort: number; readonly pay: number; readonly entersAfter: number };
  readonly rewards: RewardTuning;
  readonly village: VillageTuning;
  readonly events: EventTuning;
  readonly legends: LegendTuning;
}

export interface EndlessTuning {
  /** The percentage by which enemies grow in the course of each chapter. */
  readonly growth: { readonly hp: number; readonly damage: number };
  /** Nothing grows past this depth, which keeps every figure a safe integer. */
  readonly growsUntil: number;
  /** Where bosses' HP starts, as a percentage of the highest scale in the last chapter. */
  readonly bossHp: number;
  readonly itemRarity: RarityWeights;
  /** What every hero gains in one attribute from a road, and from training after a victory. */
  readonly attributeGift: number;
  readonly training: number;
  /** Each road comes with one. */
  readonly treasures: readonly EventEffect[];
}

export interface ExpeditionCatalogue extends BattleCatalogue, DuelCatalogue, OathCatalogue {
  /** In the order they are played. */
  readonly chapters: readonly ChapterDef[];
  readonly events: Table<EventDef>;
  readonly expeditionTuning: ExpeditionTuning;
  readonly hardships: Table<HardshipDef>;
  readonly endlessTuning: EndlessTuning;
  readonly duelDifficultyTuning: DifficultyTable;
}
