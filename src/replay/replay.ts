import type { LoggedCommand } from '../rules/core/commandLog';
import type { Difficulty } from '../rules/core/difficulty';
import type { DuelCommand } from '../rules/duel/state';
import type { CommandType, ExpeditionCommand } from '../rules/expedition/commands';
import type { Legend } from '../rules/expedition/legends/legend';
import type { Expedition } from '../rules/expedition/state';
import type { Progress, Variant } from '../rules/frontier/definitions';
import type { FieldCommand } from '../rules/showdown/commands';
import type { TrialsRun } from '../rules/trials/definitions';
import type { TrialsCommand } from '../rules/trials/run';
import type { DailyTry, RunOrigin } from '../rules/run/origin';
import type { RuleSet } from '../rules/run/ruleSet';

export interface BattleRecord {
  /** The tick on which it ended. */
  readonly ticks: number;
  readonly commands: readonly LoggedCommand<FieldCommand>[];
}

export type DuelRecord = readonly LoggedCommand<DuelCommand>[];

/** How a fight ended is never recorded, only played again; and a replay names its seed itself. */
export type ExpeditionChoiceType = Exclude<
  CommandType,
  'finishBattle' | 'finishJobTrial' | 'finishEventDuel' | 'setSeed'
>;

export type TrialsChoice = Exclude<TrialsCommand, { type: 'finishDuel' }>;

export type ExpeditionEntry =
  | { readonly choice: ExpeditionCommand<ExpeditionChoiceType> }
  | { readonly battle: BattleRecord }
  | { readonly duel: DuelRecord };

export type TrialsEntry = { readonly choice: TrialsChoice } | { readonly duel: DuelRecord };

interface Recorded {
  readonly seed: string;
  /** The hash of the state that it ends in. */
  readonly hash: string;
}

export interface ExpeditionReplay extends Recorded {
  readonly kind: 'expedition';
  readonly origin?: RunOrigin;
  readonly daily?: DailyTry;
  readonly legends?: readonly Legend[];
  /** The run as earlier rules left it, if it did not begin under these. */
  readonly from?: Expedition;
  readonly entries: readonly ExpeditionEntry[];
}

/** One battle of an Expedition, with the run as it stood when the battle began. */
export interface BattleReplay extends Recorded {
  readonly kind: 'battle';
  readonly run: Expedition;
  readonly battle: BattleRecord;
}

export interface StageReplay extends Recorded, Pick<Progress, 'hero' | 'upgrades'> {
  readonly kind: 'stage';
  readonly stage_id: string;
  readonly variant?: Variant;
  readonly difficulty: Difficulty;
  readonly battle: BattleRecord;
}

export interface TrialsReplay extends Recorded, Partial<RuleSet> {
  readonly kind: 'trials';
  readonly origin?: RunOrigin;
  readonly class_id: string;
  readonly race_id?: string | null;
  readonly from?: TrialsRun;
  readonly entries: readonly TrialsEntry[];
}

export type Replay = ExpeditionReplay | BattleReplay | StageReplay | TrialsReplay;

/** Why a run's log does not go back to the run's start. */
export const LOG_GAPS = ['not_kept', 'other_rules', 'too_long'] as const;

export type LogGap = (typeof LOG_GAPS)[number];

/** Everything done in a run so far, or why that is not known. */
export type RunLog<Entry> = readonly Entry[] | LogGap;

export function battlesOf(replay: Replay): BattleRecord[] {
  if ('battle' in replay) return [replay.battle];
  return replay.entries.flatMap((entry) => ('battle' in entry ? entry.battle : []));
}
