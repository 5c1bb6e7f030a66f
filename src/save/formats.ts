import {
  EXPEDITION_JOURNAL,
  FRONTIER_CHECKPOINT,
  FRONTIER_JOURNAL,
  FRONTIER_TAPE,
} from './battleJournal';
import { DAILY_TRIES_FORMAT } from './dailyTries';
import { duelJournalFormat } from './duelJournal';
import type { StoreName } from './files';
import { FRONTIER_FORMAT } from './frontier';
import { ARRIVALS_FORMAT } from './hall/arrivals';
import { SHOWCASE_FORMAT } from './hall/showcase';
import { HINTS_FORMAT } from './hints';
import { LEGENDS_FORMAT } from './legends';
import { RUN_FORMAT } from './run';
import { FRONTIER_RESULT_FORMAT, RUN_RESULT_FORMAT } from './results';
import { FRONTIER_LOG_FORMAT, RUN_LOG_FORMAT, TRIALS_LOG_FORMAT } from './runLogs';
import { SCORES_TO_BEAT_FORMAT } from './scoresToBeat';
import { SETTINGS_FORMAT } from './settings';
import type { SaveFormat } from './slot';
import { TRIALS_FORMAT } from './trials';

/** Every store's format. The title must not import this, since it brings every schema. */
export const FORMATS: Readonly<Record<StoreName, SaveFormat>> = {
  run: RUN_FORMAT,
  journal: EXPEDITION_JOURNAL,
  runLog: RUN_LOG_FORMAT,
  runResult: RUN_RESULT_FORMAT,
  jobDuel: duelJournalFormat('jobDuel'),
  frontier: FRONTIER_FORMAT,
  frontierJournal: FRONTIER_JOURNAL,
  frontierCheckpoint: FRONTIER_CHECKPOINT,
  frontierTape: FRONTIER_TAPE,
  frontierLog: FRONTIER_LOG_FORMAT,
  frontierResult: FRONTIER_RESULT_FORMAT,
  trials: TRIALS_FORMAT,
  trialsDuel: duelJournalFormat('trialsDuel'),
  trialsLog: TRIALS_LOG_FORMAT,
  hall: SHOWCASE_FORMAT,
  hallArrivals: ARRIVALS_FORMAT,
  legends: LEGENDS_FORMAT,
  dailyRun: { ...RUN_FORMAT, store: 'dailyRun' },
  dailyJournal: { ...EXPEDITION_JOURNAL, store: 'dailyJournal' },
  dailyJobDuel: { ...duelJournalFormat('jobDuel'), store: 'dailyJobDuel' },
  dailyLog: { ...RUN_LOG_FORMAT, store: 'dailyLog' },
  dailyResult: { ...RUN_RESULT_FORMAT, store: 'dailyResult' },
  dailyTries: DAILY_TRIES_FORMAT,
  scoresToBeat: SCORES_TO_BEAT_FORMAT,
  hints: HINTS_FORMAT,
  settings: SETTINGS_FORMAT,
};
