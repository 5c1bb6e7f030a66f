import type { LogGap } from '../../replay/replay';
import type { SavedReplay } from '../../replay/savedReplay';
import { digestOf, type FinishedRun } from '../../rules/hall/finishedRun';
import { addArrival, addMet, forgetEnding } from '../../save/hall/arrivals';
import { REPLAY_FORMAT, RESULT_FORMAT } from '../../save/hall/formats';
import { encode } from '../../save/slot';
import type { GameStorage } from '../../save/storage';

/**
 * Sends a run to the Hall. Call it before the run's save gives way to its result, so that no crash
 * finds neither. `save` names where the run was kept; the same ending of it is sent only once.
 */
export function noteEnding(
  storage: GameStorage,
  save: string,
  finished: FinishedRun,
  replay: SavedReplay | LogGap | null,
): void {
  addArrival(storage, save, digestOf(finished), {
    result: encode(RESULT_FORMAT, finished),
    replay: replay && typeof replay !== 'string' ? encode(REPLAY_FORMAT, { replay }) : null,
  });
}

/** Call it whenever a run that has not ended is saved, with the content that it has before it. */
export function noteUnderWay(
  storage: GameStorage,
  save: string,
  met: readonly string[] = [],
): void {
  forgetEnding(storage, save);
  addMet(storage, met);
}
