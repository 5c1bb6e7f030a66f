import type { Catalogue } from '../../rules/catalogue';
import type { Progress, StageResult } from '../../rules/frontier/definitions';
import { newProgress, restoreProgress } from '../../rules/frontier/progress';
import { FRONTIER_JOURNAL } from '../../save/battleJournal';
import { unknownContentIn } from '../../save/contentIds';
import { FRONTIER_FORMAT } from '../../save/frontier';
import { FRONTIER_RESULT_FORMAT } from '../../save/results';
import { FRONTIER_LOG_FORMAT, type KeptLog } from '../../save/runLogs';
import { openSlot, storedFields, type SaveFormat } from '../../save/slot';
import type { GameStorage } from '../../save/storage';
import { noteEnding, noteUnderWay } from '../hall/noteRun';
import type { ModeHost } from '../mode';
import { EMPTY_LOG, openRunLog } from '../runLog';

/** What Frontier stores, but for its log, whose loss is no trouble to report. */
export const FRONTIER_SAVES: readonly SaveFormat[] = [
  FRONTIER_FORMAT,
  FRONTIER_RESULT_FORMAT,
  FRONTIER_JOURNAL,
];

export interface SavedFrontier {
  progress: Progress;
  /** The latest attempt, from its end until the player moves on from it. */
  result: StageResult | null;
  /** Holds the battle that led to that result. */
  log: KeptLog<never>;
}

export function loadProgress(storage: GameStorage, catalogue: Catalogue): Progress {
  const saved = openSlot(storage, FRONTIER_FORMAT).read();
  return saved.status === 'ok' ? restoreProgress(catalogue, saved.value) : newProgress(catalogue);
}

export function loadFrontier(host: ModeHost): SavedFrontier {
  const { storage, catalogue } = host;
  const progress = loadProgress(storage, catalogue);
  const ended = openSlot(storage, FRONTIER_RESULT_FORMAT).read();
  if (ended.status !== 'ok' || unknownContentIn(catalogue, ended.value)) {
    return { progress, result: null, log: EMPTY_LOG };
  }
  const heading = { kind: 'stage', seed: ended.value.attempt.seed } as const;
  const log = openRunLog(host, FRONTIER_LOG_FORMAT).load(
    storedFields(storage, FRONTIER_RESULT_FORMAT),
    heading,
  );
  return { progress, result: ended.value, log };
}

export function saveFrontier(host: ModeHost, { progress, result, log }: SavedFrontier): void {
  const resultSlot = openSlot(host.storage, FRONTIER_RESULT_FORMAT);
  const runLog = openRunLog(host, FRONTIER_LOG_FORMAT);
  if (result)
    noteEnding(host.storage, 'frontier', { mode: 'frontier', ...result }, log.last_battle);
  else noteUnderWay(host.storage, 'frontier');
  openSlot(host.storage, FRONTIER_FORMAT).write(progress);
  if (result) {
    resultSlot.write(result);
    runLog.save(result, log);
  } else {
    resultSlot.erase();
    runLog.erase();
  }
}
