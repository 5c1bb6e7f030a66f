import * as z from 'zod/mini';
import type { SavedReplay } from '../../replay/savedReplay';
import type { FinishedRun } from '../../rules/hall/finishedRun';
import { savedReplaySchema } from '../replaySchemas';
import { expeditionResult, stageResult } from '../results';
import type { RecordFormat } from '../slot';
import { trialsRun } from '../trials';

// The bulky parts of a run, which are read only when it is opened.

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
