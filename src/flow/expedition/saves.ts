import { reconcile } from '../../rules/expedition/reconcile';
import type { Expedition } from '../../rules/expedition/state';
import { EXPEDITION_JOURNAL } from '../../save/battleJournal';
import { duelJournalFormat } from '../../save/duelJournal';
import { LEGENDS_FORMAT } from '../../save/legends';
import { restoreResult, RUN_RESULT_FORMAT, type RunResult } from '../../save/results';
import { RUN_FORMAT } from '../../save/run';
import { openSlot, storedFields, type SaveFormat } from '../../save/slot';
import type { GameStorage } from '../../save/storage';
import type { ModeHost } from '../mode';

const JOURNALS: readonly SaveFormat[] = [EXPEDITION_JOURNAL, duelJournalFormat('jobDuel')];

/** What an Expedition stores, but for its log, whose loss is no trouble to report. */
export const EXPEDITION_SAVES: readonly SaveFormat[] = [
  RUN_FORMAT,
  RUN_RESULT_FORMAT,
  LEGENDS_FORMAT,
  ...JOURNALS,
];

type Reader = Pick<ModeHost, 'storage' | 'catalogue'>;

export function loadRun({ storage, catalogue }: Reader): Expedition | null {
  const reading = openSlot(storage, RUN_FORMAT).read();
  return reading.status === 'ok' ? reconcile(catalogue, reading.value) : null;
}

/** The saved run outdates any fight's journal, and the result of the run before it. */
export function saveRun(storage: GameStorage, expedition: Expedition): void {
  openSlot(storage, RUN_FORMAT).write(expedition);
  for (const format of [RUN_RESULT_FORMAT, ...JOURNALS]) openSlot(storage, format).erase();
}

export function loadResult({ storage, catalogue }: Reader): RunResult | null {
  const reading = openSlot(storage, RUN_RESULT_FORMAT).read();
  return reading.status === 'ok' ? restoreResult(catalogue, reading.value) : null;
}

export function runAsStored(storage: GameStorage, isUnderWay: boolean): object {
  if (isUnderWay) return storedFields(storage, RUN_FORMAT);
  return storedFields(storage, RUN_RESULT_FORMAT).run ?? {};
}

/** The run is erased first, which needs no room, so a full storage cannot bring it back. */
export function saveResult(storage: GameStorage, result: RunResult): void {
  for (const format of [RUN_FORMAT, ...JOURNALS]) openSlot(storage, format).erase();
  openSlot(storage, RUN_RESULT_FORMAT).write(result);
}
