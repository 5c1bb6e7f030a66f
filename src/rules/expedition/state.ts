import type { DefeatReason, Pick } from '../battle/events';
import type { KindId } from '../battle/kinds/battleKind';
import type { FittedModule } from '../battle/modules/definitions';
import type { DeckCard } from '../cards/card';
import type { Difficulty } from '../core/difficulty';
import type { Tile } from '../core/geometry';
import type { Hero, Item } from '../heroes/definitions';
import type { NotedDeed } from '../heroes/renown';
import type { RuleSet } from '../run/ruleSet';
import type { DailyTry, RunOrigin } from '../run/origin';
import type { EndlessRoad } from './endless/definitions';
import type { Legend } from './legends/legend';

export interface RunHero extends Hero {
  deck: DeckCard[];
  formation_tile: Tile;
  /** Of the legend that it was, if it has come back. */
  readonly legend_id?: string;
}

export interface PartyState {
  selected_count: number;
  readonly max_count: number;
  heroes: RunHero[];
  tactics: DeckCard[];
}

export interface CoreState {
  max_health: number;
  current_health: number;
}

export const NODE_TYPES = [
  'start',
  'battle',
  'mid_boss',
  'final_boss',
  'item',
  'village',
  'event',
] as const;

export type NodeType = (typeof NODE_TYPES)[number];

export const REWARD_PROFILES = ['none', 'spoils', 'hoard', 'treasure'] as const;

export type RewardProfile = (typeof REWARD_PROFILES)[number];

export const NODE_FLAGS = ['fight', 'pays_relic', 'ends_chapter'] as const;

export type NodeFlag = (typeof NODE_FLAGS)[number];

export interface WorldNodeData {
  readonly node_id: string;
  readonly depth: number;
  readonly node_type: NodeType;
  /** In the map's own space. Only the distances between nodes matter: a save may have any origin. */
  readonly position: { readonly x: number; readonly y: number };
  readonly reward_profile: RewardProfile;
  readonly flags: readonly NodeFlag[];
}

export interface WorldEdgeData {
  readonly from_node_id: string;
  readonly to_node_id: string;
}

/** Nodes are in order of depth, and from top to bottom within one. */
export interface WorldGraph {
  readonly nodes: readonly WorldNodeData[];
  readonly edges: readonly WorldEdgeData[];
}

/** The graph is empty, and there is no current node, until the party marches. */
export interface ChapterState {
  readonly chapter_id: string;
  world_graph: WorldGraph;
  current_node_id: string | null;
  visited_nodes: string[];
  is_chapter_cleared: boolean;
}

export const ATTRIBUTES = ['str', 'agi', 'int'] as const;

export type Attribute = (typeof ATTRIBUTES)[number];

/** What an offer can hold. */
export type Prize =
  | Pick
  | ({ readonly kind: 'module' } & FittedModule)
  | { readonly kind: 'gold'; readonly amount: number }
  | { readonly kind: 'item'; readonly item: Item }
  | { readonly kind: 'attribute'; readonly attribute: Attribute; readonly amount: number }
  | { readonly kind: 'revival'; readonly hero_id: string };

/** Something gained or given up at a node. */
export type Reward =
  | Prize
  | { readonly kind: 'hero'; readonly hero_id: string }
  /** `from` is left out where it is the level before. */
  | {
      readonly kind: 'level';
      readonly hero_id: string;
      readonly level: number;
      readonly from?: number;
    }
  | { readonly kind: 'potion'; readonly potion_id: string }
  | { readonly kind: 'trait'; readonly hero_id: string; readonly trait_id: string }
  | { readonly kind: 'scar'; readonly hero_id: string; readonly scar_id: string }
  | { readonly kind: 'plating'; readonly amount: number }
  | { readonly kind: 'item_upgrade'; readonly item: Item }
  | { readonly kind: 'card_upgrade'; readonly card_id: string; readonly hero_id: string | null };

/** How an event's scene played out. */
export interface Scene {
  readonly event_id: string;
  readonly choice_id: string;
  readonly outcome_id: string;
}

/** What was chosen at an event that has a sequel. */
export interface EventMemory {
  readonly event_id: string;
  readonly choice_id: string;
  /** How many nodes the run had visited. */
  readonly step: number;
}

export interface DareOutcome {
  readonly dare_id: string;
  readonly won: boolean;
}

/** The running account of the current node, from which its result is drawn up. */
export interface Visit {
  readonly gold_before: number;
  hp_before: number;
  readonly core_hp_before: number;
  granted_rewards: Reward[];
  consumed_resources: Reward[];
  scene: Scene | null;
  dare?: DareOutcome;
}

export interface NodeResolutionResult {
  readonly node_id: string;
  readonly result_type: NodeType;
  /** The heroes' HP, added up. */
  readonly hp_delta: number;
  readonly core_hp_delta: number;
  readonly gold_delta: number;
  granted_rewards: Reward[];
  consumed_resources: Reward[];
  scene: Scene | null;
  dare?: DareOutcome;
  readonly next_state: 'world_map' | 'chapter_result';
}

export interface Defeat {
  readonly reason: DefeatReason;
  /** The wave that was being fought, from 1; 0 if none had begun. */
  readonly wave: number;
}

/** What the run is waiting for. Offers are not kept here: they follow from the seed and the node. */
export type Pending =
  | { readonly kind: 'prep' }
  | { readonly kind: 'route' }
  | { readonly kind: 'battle'; readonly visit: Visit }
  | {
      readonly kind: 'deed';
      readonly visit: Visit;
      picks: Pick[];
      readonly hero_id: string;
      readonly deed: NotedDeed;
    }
  | { readonly kind: 'anvil'; readonly visit: Visit; picks: Pick[] }
  | { readonly kind: 'reward'; readonly visit: Visit; picks: Pick[] }
  | { readonly kind: 'item'; readonly visit: Visit }
  | { readonly kind: 'village'; readonly visit: Visit; readonly sold: number[] }
  | { readonly kind: 'event'; readonly visit: Visit; readonly event_id: string }
  | {
      readonly kind: 'event_duel';
      readonly visit: Visit;
      readonly event_id: string;
      readonly choice_id: string;
      readonly hero_id: string;
    }
  | { readonly kind: 'recruit'; readonly visit: Visit }
  | { readonly kind: 'node_result'; readonly result: NodeResolutionResult }
  | { readonly kind: 'trial'; readonly hero_id: string }
  | { readonly kind: 'job'; readonly hero_id: string }
  | { readonly kind: 'chapter_result' }
  | { readonly kind: 'crossroads' }
  | { readonly kind: 'run_result'; readonly defeat: Defeat | null };

export type PendingKind = Pending['kind'];

export type PendingOf<Kind extends PendingKind> = Extract<Pending, { kind: Kind }>;

export interface RouteStep {
  readonly chapter_id: string;
  readonly node_id: string;
  readonly node_type: NodeType;
  /** Of an ordinary battle. */
  readonly battle_kind?: KindId | undefined;
}

/** What the result screen tells the run's story from. */
export interface History {
  readonly route: RouteStep[];
  /** Keyed as a battle's `DamageBySource` is. */
  readonly damage_by_source: Record<string, number>;
  battles_won: number;
  enemies_slain: number;
  battle_seconds: number;
}

export interface RunState extends RuleSet {
  /** Fixed by the first march. */
  run_id: string;
  /** From 0. */
  chapter_index: number;
  gold: number;
  readonly party_state: PartyState;
  readonly core_state: CoreState;
  readonly inventory_state: { items: Item[] };
  relics: string[];
  relic_counters: Record<string, number>;
  potions: string[];
  /** Found at this node with the belt full. It is left behind as the party moves on. */
  spare_potion: string | null;
  /** At most one for each mount of the wagon. */
  modules: FittedModule[];
  seed: string;
  origin: RunOrigin;
  readonly daily: DailyTry | null;
  difficulty: Difficulty;
  oaths: string[];
  /** Only the daily road has one. */
  boon: string | null;
  /** Only once the party has won, and walked on. */
  endless?: EndlessRoad;
  pending: Pending;
  /** Copied from the Hall as the run began. Only a fresh seed has any. */
  legends: Legend[];
  readonly seen_events: string[];
  event_memories: EventMemory[];
  readonly seen_dares: string[];
  /** Heroes who have lost a job trial since the last node. */
  failed_trials: string[];
  /** Whether one has been won since then. */
  job_won_here: boolean;
  cards_removed: number;
  readonly history: History;
}

/** A whole run, as it is played and as it is saved. Only `applyCommand` makes a changed one. */
export interface Expedition {
  readonly run_state: RunState;
  chapter_state: ChapterState;
}
