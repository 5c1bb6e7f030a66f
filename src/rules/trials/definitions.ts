import type { DeckCard } from '../cards/card';
import type { DuelCatalogue, EncounterTier } from '../duel/definitions';
import type { Rarity } from '../effects/vocabulary';
import type { HeroCatalogue } from '../heroes/definitions';
import type { RenownCatalogue } from '../heroes/renown';

/** What a run can be waiting for. `won` and `lost` are its ends. */
export const TRIALS_STEPS = ['duel', 'job', 'card', 'relic', 'rest', 'won', 'lost'] as const;

export type TrialsStep = (typeof TRIALS_STEPS)[number];

export interface Rung {
  readonly tier: EncounterTier;
  /** The choices that follow a victory, in order. */
  readonly spoils: readonly TrialsStep[];
}

export interface TrialsTuning {
  readonly ladder: readonly Rung[];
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
}

export interface TrialsCatalogue
  extends DuelCatalogue, RenownCatalogue, Pick<HeroCatalogue, 'jobs'> {
  readonly trialsTuning: TrialsTuning;
}

/** A run as it is played and as it is saved. Enemies and offers follow from its seed. */
export interface TrialsRun {
  readonly seed: string;
  readonly class_id: string;
  readonly job_id: string | null;
  readonly hp: number;
  readonly max_hp: number;
  readonly deck: readonly DeckCard[];
  readonly relics: readonly string[];
  readonly duels_won: number;
  readonly turns_taken: number;
  readonly pending: TrialsStep;
}
