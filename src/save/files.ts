/** Where each store lives. The title reads these names without loading any store's schema. */
export const FILES = {
  run: 'run_state_v3.json',
  journal: 'journal_v1.json',
  runLog: 'run_log_v1.json',
  runResult: 'run_result_v1.json',
  frontier: 'frontier_v1.json',
  frontierJournal: 'frontier_journal_v1.json',
  frontierCheckpoint: 'frontier_checkpoint_v1.json',
  frontierTape: 'frontier_tape_v1.json',
  frontierLog: 'frontier_log_v1.json',
  frontierResult: 'frontier_result_v1.json',
  trials: 'trials_v1.json',
  trialsDuel: 'trials_duel_v1.json',
  trialsLog: 'trials_log_v1.json',
  jobDuel: 'job_duel_v1.json',
  hall: 'hall_v1.json',
  hallArrivals: 'hall_arrivals_v1.json',
  legends: 'legends_v1.json',
  dailyRun: 'daily_run_v3.json',
  dailyJournal: 'daily_journal_v1.json',
  dailyJobDuel: 'daily_job_duel_v1.json',
  dailyLog: 'daily_log_v1.json',
  dailyResult: 'daily_result_v1.json',
  dailyTries: 'daily_tries_v1.json',
  scoresToBeat: 'scores_to_beat_v1.json',
  hints: 'hints_v1.json',
  settings: 'settings.cfg',
} as const;

export type StoreName = keyof typeof FILES;

const STORE_NAMES = Object.keys(FILES) as StoreName[];

/** The daily road's twin of each of an Expedition's stores, in the same format. */
export const DAILY_STORES: Partial<Record<StoreName, StoreName>> = {
  run: 'dailyRun',
  journal: 'dailyJournal',
  jobDuel: 'dailyJobDuel',
  runLog: 'dailyLog',
  runResult: 'dailyResult',
};

/** Dropped to make room for anything else. A run plays on without its log. */
export const EXPENDABLE: readonly StoreName[] = [
  'runLog',
  'dailyLog',
  'frontierTape',
  'frontierLog',
  'trialsLog',
];

/** The save that each journal, log or result carries on from. */
const SAVE_OF: Partial<Record<StoreName, StoreName>> = {
  journal: 'run',
  jobDuel: 'run',
  runLog: 'run',
  runResult: 'run',
  dailyJournal: 'dailyRun',
  dailyJobDuel: 'dailyRun',
  dailyLog: 'dailyRun',
  dailyResult: 'dailyRun',
  frontierJournal: 'frontier',
  frontierCheckpoint: 'frontier',
  frontierTape: 'frontier',
  frontierLog: 'frontier',
  frontierResult: 'frontier',
  trialsDuel: 'trials',
  trialsLog: 'trials',
};

/** What an import is replacing. It is stored only while the import is unfinished. */
export const UNDO_FILE = 'import_undo.json';

export function backupOf(file: string): string {
  return `${file}.backup`;
}

export function isBackup(file: string): boolean {
  return file.endsWith(backupOf(''));
}

export function asideOf(file: string, copy: number): string {
  return `${file}.unreadable-${copy}`;
}

/** The file that this one was kept aside from, if it was. */
export function originOf(file: string): string | undefined {
  return /^(.+)\.unreadable-\d+$/.exec(file)?.[1];
}

/** The store that a file holds, backs up, or was kept aside from. */
export function storeOf(file: string): StoreName | undefined {
  const origin = originOf(file) ?? file;
  return STORE_NAMES.find((store) => [FILES[store], backupOf(FILES[store])].includes(origin));
}

/**
 * Whether a file may change only once another's change is stored. This keeps what is stored a
 * state that the game was really in, whichever write fails.
 */
export function waitsFor(file: string, other: string): boolean {
  if (file === UNDO_FILE) return other !== file;
  if (originOf(other) === file || file === backupOf(other)) return true;
  const store = STORE_NAMES.find((each) => FILES[each] === file);
  const save = store && SAVE_OF[store];
  return save !== undefined && FILES[save] === other;
}
