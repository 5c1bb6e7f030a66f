import * as z from 'zod/mini';
import type { BattleSummary } from '../rules/battle/summary';
import type { Catalogue } from '../rules/catalogue';
import { reconcile } from '../rules/expedition/reconcile';
import type { Expedition } from '../rules/expedition/state';
import type { StageResult } from '../rules/frontier/definitions';
import { battleSummary, defeat } from './battleSummary';
import { unknownContentIn } from './contentIds';
import { attempt, loadout } from './frontier';
import { runAwaiting } from './run';
import type { SaveFormat } from './slot';

/** An Expedition that has ended. */
export interface RunResult {
  readonly run: Expedition;
  /** Its last battle's, unless the page was reloaded between that and the end. */
  readonly summary: BattleSummary | null;
}

/** A stored result, fitted to the catalogue. A report that names unknown content is left out. */
export function restoreResult(catalogue: Catalogue, { run, summary }: RunResult): RunResult {
  return {
    run: reconcile(catalogue, run),
    summary: unknownContentIn(catalogue, summary) ? null : summary,
  };
}

const ending = z.object({ kind: z.literal('run_result'), defeat });

export const expeditionResult = { run: runAwaiting(ending), summary: z.nullable(battleSummary) };

export const stageResult = { ...loadout, attempt, summary: battleSummary };

export const RUN_RESULT_FORMAT: SaveFormat<RunResult> = {
  store: 'runResult',
  version: 1,
  schema: z.object(expeditionResult),
};

export const FRONTIER_RESULT_FORMAT: SaveFormat<StageResult> = {
  store: 'frontierResult',
  version: 1,
  schema: z.object(stageResult),
};
