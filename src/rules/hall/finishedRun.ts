import type { BattleSummary } from '../battle/summary';
import { hashOf } from '../core/hash';
import type { Expedition } from '../expedition/state';
import type { StageResult } from '../frontier/definitions';
import type { RuleSet } from '../run/ruleSet';
import type { TrialsRun } from '../trials/definitions';

export const RUN_MODES = ['expedition', 'frontier', 'trials'] as const;

export type RunMode = (typeof RUN_MODES)[number];

/** All that a result screen shows. Score and feats are judged from it alone. */
export type FinishedRun =
  | {
      readonly mode: 'expedition';
      readonly run: Expedition;
      /** Its last battle's, if that is known. */
      readonly summary: BattleSummary | null;
    }
  | ({ readonly mode: 'frontier' } & StageResult)
  | { readonly mode: 'trials'; readonly run: TrialsRun };

export function isWon(finished: FinishedRun): boolean {
  if (finished.mode === 'frontier') return finished.summary.victory;
  if (finished.mode === 'trials') return finished.run.pending === 'won';
  const { pending } = finished.run.run_state;
  return pending.kind === 'run_result' && pending.defeat === null;
}

/** The seed and the rules that it was played under. */
export function termsOf(finished: FinishedRun): RuleSet & { readonly seed: string } {
  if (finished.mode === 'frontier') return finished.attempt;
  return finished.mode === 'trials' ? finished.run : finished.run.run_state;
}

/** Whether it could only end in a fall, which is then no defeat. */
export function isEndless(finished: FinishedRun): boolean {
  if (finished.mode === 'frontier') return finished.attempt.variant === 'endless';
  return finished.mode === 'expedition' && finished.run.run_state.endless !== undefined;
}

/** Runs on one board compete for one best score. */
export function boardOf(finished: FinishedRun): string {
  if (finished.mode === 'frontier') {
    const { stage_id, variant } = finished.attempt;
    if (isEndless(finished)) return `endlessStage:${stage_id}`;
    return variant ? `stage:${stage_id}:${variant}` : `stage:${stage_id}`;
  }
  if (finished.mode === 'trials') return 'trials';
  if (isEndless(finished)) return 'endless';
  return finished.run.run_state.daily ? 'daily' : 'expedition';
}

/** The mid and final bosses that the party has got past. */
export function bossesBeaten({ run_state: { history, pending, endless } }: Expedition): number {
  const isLost = pending.kind === 'run_result' && pending.defeat !== null;
  const passed = isLost ? history.route.slice(0, -1) : history.route;
  const onRoute = passed.filter(({ node_type }) => node_type.endsWith('_boss')).length;
  return onRoute + (endless?.bosses_beaten ?? 0);
}

/** Tells one ending from another, and stays the same when the result is stored and read again. */
export function digestOf(finished: FinishedRun): string {
  const { seed } = termsOf(finished);
  if (finished.mode === 'frontier') return hashOf([seed, finished.summary.hash]);
  if (finished.mode === 'expedition') return hashOf([seed, finished.run.run_state.history]);
  const { class_id, duels_won, turns_taken, hp } = finished.run;
  return hashOf([seed, class_id, duels_won, turns_taken, hp]);
}
