import { CATALOGUE } from '../../content/catalogue';
import { reconcile } from '../../rules/expedition/reconcile';
import type { Expedition } from '../../rules/expedition/state';
import { EXPEDITION_JOURNAL } from '../../save/battleJournal';
import { duelJournalFormat } from '../../save/duelJournal';
import { RUN_FORMAT } from '../../save/run';
import { RUN_LOG_FORMAT, type ExpeditionLog } from '../../save/runLogs';
import { openSlot, type SaveFormat } from '../../save/slot';
import type { GameStorage } from '../../save/storage';
import { logLeadingTo, stampOf } from '../runLog';

const JOURNALS: readonly SaveFormat[] = [EXPEDITION_JOURNAL, duelJournalFormat('jobDuel')];

/** What an Expedition stores, but for its log, whose loss is no trouble to report. */
export const EXPEDITION_SAVES: readonly SaveFormat[] = [RUN_FORMAT, ...JOURNALS];

export function loadRun(storage: GameStorage): Expedition | null {
  const reading = openSlot(storage, RUN_FORMAT).read();
  return reading.status === 'ok' ? reconcile(CATALOGUE, reading.value) : null;
}

/** A fight's journal is of no use once the run has been saved past it, or before it began. */
export function saveRun(storage: GameStorage, expedition: Expedition): void {
  openSlot(storage, RUN_FORMAT).write(expedition);
  for (const format of JOURNALS) openSlot(storage, format).erase();
}

export function loadLog(storage: GameStorage, expedition: Expedition): ExpeditionLog {
  const log = logLeadingTo(expedition, openSlot(storage, RUN_LOG_FORMAT).read());
  if (typeof log === 'string') return { entries: log, last_battle: null };
  return { entries: log.entries, last_battle: log.last_battle };
}

export function saveLog(storage: GameStorage, expedition: Expedition, log: ExpeditionLog): void {
  openSlot(storage, RUN_LOG_FORMAT).write({ ...stampOf(expedition), ...log });
}

export function eraseRun(storage: GameStorage): void {
  for (const format of EXPEDITION_SAVES) openSlot(storage, format).erase();
  openSlot(storage, RUN_LOG_FORMAT).erase();
}
