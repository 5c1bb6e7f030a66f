import type { DeckCard } from '../cards/card';
import type { Table } from '../core/table';
import type { DuelCatalogue, EncounterTier, FoeScale } from '../duel/definitions';
import type { Rarity } from '../effects/vocabulary';
import type { HeroCatalogue } from '../heroes/definitions';
import type { NotedDeed, Renown, RenownCatalogue } from '../heroes/renown';
import type { DifficultyTable, RuleSet } from '../run/ruleSet';
import type { OathCatalogue } from '../run/oaths';
import type { RunOrigin } from '../run/origin';

/** What a run can be waiting for. `won` and `lost` are its ends. */
export const TRIALS_STEPS = [
  'duel',
  'deed',
  'anvil',
  'job',
  'card',
  'relic',
  'rest',
  'wayside',
  'pedlar',
  'won',
  'lost',
] as const;

export type TrialsStep = (typeof TRIALS_STEPS)[number];

/** What lies beyond a duel. A `bounty` is more gold and a potion, in place of somewhere to stop. */
export type Stop = 'rest' | 'wayside' | 'pedlar' | 'bounty';

export interface WayDef {
  readonly tier: EncounterTier;
  readonly stop: Stop | null;
}

export interface Rung {
  /** One to three. The seed deals them to the lanes. */
  readonly ways: readonly WayDef[];
  readonly givesJob?: boolean;
}

export const WAYSIDE_EFFECTS = [
  'hp',
  'maxHp',
  'gold',
  'relic',
  'card',
  'upgrade',
  'forget',
  'copy',
] as const;

/** Something that a wayside event does. Once it has happened, it names what it fell on. */
export interface WaysideEffect {
  readonly kind: (typeof WAYSIDE_EFFECTS)[number];
  /** Of HP or gold, with its sign. */
  readonly amount?: number;
  readonly card_id?: string;
  readonly relic_id?: string;
}

export interface WaysideOutcome {
  readonly id: string;
  /** A percentage. Those of one choice add up to 100. */
  readonly odds: number;
  readonly effects: readonly WaysideEffect[];
}

export interface WaysideChoice {
  readonly id: string;
  readonly outcomes: readonly WaysideOutcome[];
}

/** One of Trials' own events. */
export interface WaysideDef {
  readonly id: string;
  readonly choices: readonly WaysideChoice[];
}

export type Goods =
  | ({ readonly kind: 'card' } & DeckCard)
  | { readonly kind: 'relic'; readonly relic_id: string }
  | { readonly kind: 'potion'; readonly potion_id: string }
  | { readonly kind: 'removal' };

export type Ware = Goods & { readonly price: number; readonly is_sold: boolean };

export interface PedlarTuning {
  readonly cards: number;
  readonly relics: number;
  readonly potions: number;
  readonly potionPrices: Readonly<Record<Rarity, number>>;
  readonly cardPrices: Readonly<Record<Rarity, number>>;
  readonly relicPrices: Readonly<Record<Rarity, number>>;
  /** Added to the price of a card that is upgraded. */
  readonly upgradePrice: number;
  readonly removalPrice: number;
  /** A price strays from the list by up to this percentage, either way. */
  readonly haggling: number;
}

export interface TrialsTuning {
  readonly ladder: readonly Rung[];
  /** Points added to the enemies' percentages of HP and damage for each duel won. */
  readonly growth: FoeScale;
  /** The race that each class is drawn as. It changes nothing else. */
  readonly races: Readonly<Record<string, string>>;
  readonly offerCount: number;
  readonly rarityWeights: Readonly<Record<Rarity, number>>;
  /** How many times likelier a job's card is to be offered than a class card. */
  readonly jobCardWeight: number;
  /** From this many victories on, each card offered has `upgradeChance` of being upgraded. */
  readonly upgradesFrom: number;
  readonly upgradeChance: number;
  /** The percentage of maximum HP that a rest heals. */
  readonly restHeal: number;
  readonly startingGold: number;
  /** The gold that a victory pays. */
  readonly purses: Readonly<Partial<Record<EncounterTier, number>>>;
  readonly bounty: number;
  /** Beating one of these earns a relic. */
  readonly relicTiers: readonly EncounterTier[];
  readonly pedlar: PedlarTuning;
}

export interface TrialsCatalogue
  extends DuelCatalogue, OathCatalogue, RenownCatalogue, Pick<HeroCatalogue, 'jobs' | 'races'> {
  readonly trialsTuning: TrialsTuning;
  readonly duelDifficultyTuning: DifficultyTable;
  readonly waysides: Table<WaysideDef>;
}

/** A run as it is played and as it is saved. The ladder and the offers follow from its seed. */
export interface TrialsRun extends RuleSet {
  readonly seed: string;
  readonly origin: RunOrigin;
  readonly oaths: readonly string[];
  /** `null` is the class's usual race. */
  readonly race_id: string | null;
  readonly class_id: string;
  readonly job_id: string | null;
  readonly hp: number;
  readonly max_hp: number;
  readonly deck: readonly DeckCard[];
  readonly relics: readonly string[];
  readonly potions: readonly string[];
  readonly renown: Renown;
  /** What the last duel has earned a trait for, until that is chosen. */
  readonly deed: NotedDeed | null;
  readonly gold: number;
  /** The lane taken on each rung so far. It includes the next duel's once that has been chosen. */
  readonly route: readonly number[];
  /** The pedlar's stock, while the hero is there. */
  readonly wares: readonly Ware[];
  /** How the pending wayside event turned out, until the hero moves on. */
  readonly upshot: {
    readonly outcome: string;
    readonly effects: readonly WaysideEffect[];
  } | null;
  readonly duels_won: number;
  readonly turns_taken: number;
  readonly pending: TrialsStep;
}
