import type { BattleSetup } from '../rules/battle/setup';
import type { BattleSummary } from '../rules/battle/summary';
import type { Phrase } from '../rules/core/phrase';
import type { DuelSetup } from '../rules/duel/definitions';
import type { Expedition, NodeResolutionResult } from '../rules/expedition/state';
import type { TrialsRun } from '../rules/trials/definitions';
import type { BattleRecord, DuelRecord, TrialsChoice } from './replay';

export interface BattleStep {
  readonly kind: 'battle';
  readonly title: Phrase;
  readonly victory: boolean;
  readonly setup: BattleSetup;
  readonly record: BattleRecord;
  readonly summary: BattleSummary;
  /** The tick on which each wave began. */
  readonly waveTicks: readonly number[];
}

export interface DuelStep {
  readonly kind: 'duel';
  readonly title: Phrase;
  readonly victory: boolean;
  readonly setup: DuelSetup;
  readonly record: DuelRecord;
  readonly turns: number;
}

type Fight = BattleStep | DuelStep;

/** What was decided between fights. */
export type Decision =
  | { readonly kind: 'stop'; readonly run: Expedition; readonly result: NodeResolutionResult }
  | { readonly kind: 'job'; readonly jobId: string }
  /** `run` is as it was before the choice. */
  | { readonly kind: 'choice'; readonly run: TrialsRun; readonly choice: TrialsChoice };

/** A replay that has been played through is a list of these. */
export type Step = Fight | Decision | { readonly kind: 'chapter'; readonly run: Expedition };
