import { CATALOGUE } from '../../content/catalogue';
import { reconcile } from '../../rules/expedition/reconcile';
import type { Expedition } from '../../rules/expedition/state';
import { EXPEDITION_JOURNAL } from '../../save/battleJournal';
import { duelJournalFormat } from '../../save/duelJournal';
import { RUN_FORMAT } from '../../save/run';
import { openSlot, type SaveFormat } from '../../save/slot';
import type { GameStorage } from '../../save/storage';

const JOURNALS: readonly SaveFormat[] = [EXPEDITION_JOURNAL, duelJournalFormat('jobDuel')];

/** Everything that an Expedition stores. */
export const EXPEDITION_SAVES: readonly SaveFormat[] = [RUN_FORMAT, ...JOURNALS];

export function loadRun(storage: GameStorage): Expedition | null {
  const reading = openSlot(storage, RUN_FORMAT).read();
  return reading.status === 'ok' ? reconcile(CATALOGUE, reading.value) : null;
}

/**
 * A fight's journal is of no use once the run has been saved past it, or before it began. If the
 * save fails the journal stays, since the older save still needs it.
 */
export function saveRun(storage: GameStorage, expedition: Expedition): void {
  if (!openSlot(storage, RUN_FORMAT).write(expedition)) return;
  for (const format of JOURNALS) openSlot(storage, format).erase();
}

export function eraseRun(storage: GameStorage): void {
  for (const format of EXPEDITION_SAVES) openSlot(storage, format).erase();
}
