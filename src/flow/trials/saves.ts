import { trialsReplay } from '../../replay/recording';
import type { TrialsEntry } from '../../replay/replay';
import { metOnTheLadder } from '../../rules/hall/marks';
import type { TrialsRun } from '../../rules/trials/definitions';
import { isOver, restoreRun } from '../../rules/trials/run';
import { duelJournalFormat } from '../../save/duelJournal';
import { TRIALS_LOG_FORMAT, type KeptLog } from '../../save/runLogs';
import { openSlot, storedFields, type SaveFormat } from '../../save/slot';
import type { GameStorage } from '../../save/storage';
import { TRIALS_FORMAT } from '../../save/trials';
import { noteEnding, noteUnderWay } from '../hall/noteRun';
import type { ModeHost } from '../mode';
import { EMPTY_LOG, openRunLog, wholeReplayOf } from '../runLog';

const JOURNAL = duelJournalFormat('trialsDuel');

/** What Trials stores, but for its log, whose loss is no trouble to report. */
export const TRIALS_SAVES: readonly SaveFormat[] = [TRIALS_FORMAT, JOURNAL];

export interface SavedTrials {
  /** One that has ended stays, as its own result, until the player climbs again. */
  run: TrialsRun | null;
  /** What led to the run as it stands. */
  log: KeptLog<TrialsEntry>;
}

export function loadRun(host: ModeHost): SavedTrials {
  const reading = openSlot(host.storage, TRIALS_FORMAT).read();
  if (reading.status !== 'ok') return { run: null, log: EMPTY_LOG };
  const run = restoreRun(host.catalogue, reading.value.run);
  const { run: stored = {} } = storedFields(host.storage, TRIALS_FORMAT);
  const { seed, class_id } = reading.value.run;
  const log = openRunLog(host, TRIALS_LOG_FORMAT).load(stored, { kind: 'trials', seed, class_id });
  return { run, log };
}

function tellHall(host: ModeHost, run: TrialsRun, log: SavedTrials['log']): void {
  const { storage, catalogue, rulesHash } = host;
  if (!isOver(run)) return noteUnderWay(storage, 'trials', metOnTheLadder(catalogue, run));
  const replay = wholeReplayOf(rulesHash, log, (entries) => trialsReplay(run, entries));
  noteEnding(storage, 'trials', { mode: 'trials', run }, replay);
}

export function saveRun(host: ModeHost, run: TrialsRun, log: SavedTrials['log']): void {
  const slot = openSlot(host.storage, TRIALS_FORMAT);
  tellHall(host, run, log);
  // Erased first, so that neither the backup nor a failed write brings a lost run back.
  if (run.pending === 'lost') slot.erase();
  slot.write({ run });
  openRunLog(host, TRIALS_LOG_FORMAT).save(run, log);
}

export function eraseJournal(storage: GameStorage): void {
  openSlot(storage, JOURNAL).erase();
}

export function eraseRun(host: ModeHost): void {
  openSlot(host.storage, TRIALS_FORMAT).erase();
  openRunLog(host, TRIALS_LOG_FORMAT).erase();
}
