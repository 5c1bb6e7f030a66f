import * as z from 'zod/mini';
import {
  LOG_GAPS,
  type BattleReplay,
  type ExpeditionEntry,
  type RunLog,
  type TrialsEntry,
} from '../replay/replay';
import { battleReplaySchema, expeditionEntry, trialsEntry } from './replaySchemas';
import type { SaveFormat } from './slot';

/** Says which rules a log was kept under, and which save it leads to. */
export interface LogStamp {
  readonly rules_hash: string;
  readonly run_hash: string;
}

export interface ExpeditionLog {
  readonly entries: RunLog<ExpeditionEntry>;
  /** The battle at the current node, once it is over. It is known even when the entries are not. */
  readonly last_battle: BattleReplay | null;
}

export interface TrialsLog {
  readonly entries: RunLog<TrialsEntry>;
}

const stamp = { rules_hash: z.string(), run_hash: z.string() };
const gap = z.enum(LOG_GAPS);

export const RUN_LOG_FORMAT: SaveFormat<LogStamp & ExpeditionLog> = {
  store: 'runLog',
  version: 1,
  schema: z.object({
    ...stamp,
    entries: z.union([gap, z.array(expeditionEntry)]),
    last_battle: z.nullable(battleReplaySchema),
  }),
};

export const TRIALS_LOG_FORMAT: SaveFormat<LogStamp & TrialsLog> = {
  store: 'trialsLog',
  version: 1,
  schema: z.object({ ...stamp, entries: z.union([gap, z.array(trialsEntry)]) }),
};
