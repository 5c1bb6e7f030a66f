import { createDailyExpedition } from '../../rules/expedition/dailyRoad';
import type { Expedition } from '../../rules/expedition/state';
import { isWon } from '../../rules/hall/finishedRun';
import { scoreOf } from '../../rules/hall/score';
import { dailyStorage } from '../../save/dailyStorage';
import { firstTryOn, noteFirstTry } from '../../save/dailyTries';
import { FORMATS } from '../../save/formats';
import type { SaveFormat } from '../../save/slot';
import type { ModeHost, ModeInput } from '../mode';

/** What the daily road stores, but for its log, whose loss is no trouble to report. */
export const DAILY_SAVES: readonly SaveFormat[] = [
  FORMATS.dailyRun,
  FORMATS.dailyResult,
  FORMATS.dailyJournal,
  FORMATS.dailyJobDuel,
  FORMATS.dailyTries,
];

/** The daily road is an Expedition that is handed other files. */
export function withOwnStorage(input: ModeInput): ModeInput {
  const kind = input.departure?.kind;
  const isDaily = kind === 'daily' || kind === 'saved_daily';
  return isDaily ? { ...input, storage: dailyStorage(input.storage) } : input;
}

export function newDailyRun(host: ModeHost, date: string, isPractice: boolean): Expedition {
  const is_practice = isPractice || firstTryOn(host.storage, date) !== undefined;
  return createDailyExpedition(host.catalogue, { date, is_practice });
}

/** Call it before each save, so that no crash leaves a first try unnoted. */
export function noteDailyRun({ storage, catalogue }: ModeHost, run: Expedition): void {
  const { daily, pending } = run.run_state;
  if (!daily || daily.is_practice) return;
  const finished = { mode: 'expedition', run, summary: null } as const;
  const result =
    pending.kind === 'run_result'
      ? { won: isWon(finished), score: scoreOf(catalogue, finished).total }
      : null;
  noteFirstTry(storage, { date: daily.date, result });
}
