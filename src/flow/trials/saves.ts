import { CATALOGUE } from '../../content/catalogue';
import type { RunLog, TrialsEntry } from '../../replay/replay';
import type { TrialRun } from '../../rules/trials/definitions';
import { restoreRun } from '../../rules/trials/run';
import { duelJournalFormat } from '../../save/duelJournal';
import { TRIALS_LOG_FORMAT } from '../../save/runLogs';
import { openSlot, type SaveFormat } from '../../save/slot';
import type { GameStorage } from '../../save/storage';
import { TRIALS_FORMAT } from '../../save/trials';
import { logLeadingTo, stampOf } from '../runLog';

const JOURNAL = duelJournalFormat('trialsDuel');

/** What Trials stores, but for its log, whose loss is no trouble to report. */
export const TRIALS_SAVES: readonly SaveFormat[] = [TRIALS_FORMAT, JOURNAL];

export function loadRun(storage: GameStorage): { run: TrialRun | null; log: RunLog<TrialsEntry> } {
  const reading = openSlot(storage, TRIALS_FORMAT).read();
  const run = reading.status === 'ok' ? restoreRun(CATALOGUE, reading.value.run) : null;
  if (!run) return { run, log: [] };
  const log = logLeadingTo(run, openSlot(storage, TRIALS_LOG_FORMAT).read());
  return { run, log: typeof log === 'string' ? log : log.entries };
}

export function saveRun(storage: GameStorage, run: TrialRun, entries: RunLog<TrialsEntry>): void {
  const slot = openSlot(storage, TRIALS_FORMAT);
  // Erased first, so that neither the backup nor a failed write brings a lost run back.
  if (run.pending === 'lost') slot.erase();
  slot.write({ run });
  openSlot(storage, TRIALS_LOG_FORMAT).write({ ...stampOf(run), entries });
}

export function eraseJournal(storage: GameStorage): void {
  openSlot(storage, JOURNAL).erase();
}

export function eraseRun(storage: GameStorage): void {
  openSlot(storage, TRIALS_FORMAT).erase();
  openSlot(storage, TRIALS_LOG_FORMAT).erase();
}
