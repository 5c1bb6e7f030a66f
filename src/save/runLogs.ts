import * as z from 'zod/mini';
import { LOG_GAPS, type RunLog } from '../replay/replay';
import type { CarriedOver, SavedReplay } from '../replay/savedReplay';
import type { StoreName } from './files';
import { expeditionEntry, savedReplaySchema, trialsEntry } from './replaySchemas';
import type { SaveFormat } from './slot';

/** What led to a run as it stands, in any mode. */
export interface KeptLog<Entry> {
  /** What was played under earlier rules, before the first of `entries`. */
  readonly carried: CarriedOver | null;
  readonly entries: RunLog<Entry>;
  /** The battle just fought, until the player moves on. It is known even if the entries are not. */
  readonly last_battle: SavedReplay | null;
}

/** Says which rules a log was kept under, and which save it leads to. */
interface LogStamp {
  readonly rules_hash: string;
  readonly run_hash: string;
}

export type LogFormat<Entry> = SaveFormat<LogStamp & KeptLog<Entry>>;

const carriedOver = z.object({ earlier: savedReplaySchema, from: z.looseObject({}) });

const withBattle = z.looseObject({ rules_hash: z.string(), last_battle: z.looseObject({}) });

/** The first release left the rules hash out of `last_battle`, since it was always the log's. */
function stampLastBattle(log: unknown): unknown {
  const { data } = withBattle.safeParse(log);
  if (!data) return log;
  return { ...data, last_battle: { rules_hash: data.rules_hash, ...data.last_battle } };
}

function logFormat<Entry>(store: StoreName, entry: z.ZodMiniType<Entry>): LogFormat<Entry> {
  const fields = z.object({
    rules_hash: z.string(),
    run_hash: z.string(),
    carried: z._default(z.nullable(carriedOver), null),
    entries: z.union([z.enum(LOG_GAPS), z.array(entry)]),
    last_battle: z._default(z.nullable(savedReplaySchema), null),
  });
  return { store, version: 1, schema: z.pipe(z.transform(stampLastBattle), fields) };
}

export const RUN_LOG_FORMAT = logFormat('runLog', expeditionEntry);
export const TRIALS_LOG_FORMAT = logFormat('trialsLog', trialsEntry);
/** A stage is one battle, so it has no entries. */
export const FRONTIER_LOG_FORMAT = logFormat('frontierLog', z.never());
