import * as z from 'zod/mini';
import { LOG_GAPS, type BattleReplay, type RunLog } from '../replay/replay';
import type { StoreName } from './files';
import { battleReplaySchema, expeditionEntry, stageEntry, trialsEntry } from './replaySchemas';
import type { SaveFormat } from './slot';

/** What led to a run as it stands, in any mode. */
export interface KeptLog<Entry> {
  readonly entries: RunLog<Entry>;
  /** An Expedition's battle at the current node, once over. It is known even if the entries are not. */
  readonly last_battle: BattleReplay | null;
}

/** Says which rules a log was kept under, and which save it leads to. */
interface LogStamp {
  readonly rules_hash: string;
  readonly run_hash: string;
}

export type LogFormat<Entry> = SaveFormat<LogStamp & KeptLog<Entry>>;

function logFormat<Entry>(store: StoreName, entry: z.ZodMiniType<Entry>): LogFormat<Entry> {
  const schema = z.object({
    rules_hash: z.string(),
    run_hash: z.string(),
    entries: z.union([z.enum(LOG_GAPS), z.array(entry)]),
    last_battle: z._default(z.nullable(battleReplaySchema), null),
  });
  return { store, version: 1, schema };
}

export const RUN_LOG_FORMAT = logFormat('runLog', expeditionEntry);
export const FRONTIER_LOG_FORMAT = logFormat('frontierLog', stageEntry);
export const TRIALS_LOG_FORMAT = logFormat('trialsLog', trialsEntry);
