import * as z from 'zod/mini';
import type { BattleSummary } from '../rules/battle/summary';
import type { Expedition } from '../rules/expedition/state';
import type { StageResult } from '../rules/frontier/definitions';
import { battleSummary, defeatReason } from './battleSummary';
import { count } from './fields';
import { attempt, loadout } from './frontier';
import { runAwaiting } from './run';
import type { SaveFormat } from './slot';

/** An Expedition that has ended. */
export interface RunResult {
  readonly run: Expedition;
  /** Its last battle's, unless the page was reloaded between that and the end. */
  readonly summary: BattleSummary | null;
}

const ending = z.object({
  kind: z.literal('run_result'),
  defeat: z.nullable(z.object({ reason: defeatReason, wave: count })),
});

export const RUN_RESULT_FORMAT: SaveFormat<RunResult> = {
  store: 'runResult',
  version: 1,
  schema: z.object({ run: runAwaiting(ending), summary: z.nullable(battleSummary) }),
};

export const FRONTIER_RESULT_FORMAT: SaveFormat<StageResult> = {
  store: 'frontierResult',
  version: 1,
  schema: z.object({ ...loadout, attempt, summary: battleSummary }),
};
