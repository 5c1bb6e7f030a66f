import * as z from 'zod/mini';
import type { SavedReplay } from '../../replay/savedReplay';
import type { Catalogue } from '../../rules/catalogue';
import type { HallEntry } from '../../rules/hall/entry';
import type { FinishedRun } from '../../rules/hall/finishedRun';
import { MARKS } from '../../rules/hall/marks';
import type { Totals } from '../../rules/hall/totals';
import { restoreRun } from '../../rules/trials/run';
import { unknownContentIn } from '../contentIds';
import { count } from '../fields';
import { savedReplaySchema } from '../replaySchemas';
import { expeditionResult, restoreResult, stageResult } from '../results';
import { decode, type RecordFormat } from '../slot';
import { trialsRun } from '../trials';
import { hallEntry, outlineFields, stampFields } from './entries';

// The records of the history. A result and a replay are bulky, and are read only when a run is opened.

export const RESULT_FORMAT: RecordFormat<FinishedRun> = {
  version: 1,
  schema: z.discriminatedUnion('mode', [
    z.object({ mode: z.literal('expedition'), ...expeditionResult }),
    z.object({ mode: z.literal('frontier'), ...stageResult }),
    z.object({ mode: z.literal('trials'), run: trialsRun }),
  ]),
};

export const REPLAY_FORMAT: RecordFormat<{ replay: SavedReplay }> = {
  version: 1,
  schema: z.object({ replay: savedReplaySchema }),
};

export const ENTRY_FORMAT: RecordFormat<HallEntry> = { version: 1, schema: hallEntry };

export const TOTALS_FORMAT: RecordFormat<Totals> = {
  version: 1,
  schema: z.object({
    runs: count,
    tallies: z.record(z.string(), z.object({ runs: count, wins: count })),
    bests: z.record(z.string(), z.object({ ...stampFields, ...outlineFields })),
    feats: z.record(z.string(), z.object(stampFields)),
    marks: z.record(z.string(), z.enum(MARKS)),
  }),
};

/** A stored result, fitted to the catalogue, unless it is of a stage that can no longer be shown. */
export function restoreFinished(catalogue: Catalogue, text: string | null): FinishedRun | null {
  const reading = decode(RESULT_FORMAT, text);
  if (reading.status !== 'ok') return null;
  const stored = reading.value;
  if (stored.mode === 'expedition') return { ...stored, ...restoreResult(catalogue, stored) };
  if (stored.mode === 'trials') return { ...stored, run: restoreRun(catalogue, stored.run) };
  return unknownContentIn(catalogue, stored) ? null : stored;
}
