/** Where each store lives. The title reads these names without loading any store's schema. */
export const FILES = {
  run: 'run_state_v3.json',
  journal: 'journal_v1.json',
  frontier: 'frontier_v1.json',
  frontierJournal: 'frontier_journal_v1.json',
  trials: 'trials_v1.json',
  trialsDuel: 'trials_duel_v1.json',
  jobDuel: 'job_duel_v1.json',
  hints: 'hints_v1.json',
  settings: 'settings.cfg',
} as const;

export type StoreName = keyof typeof FILES;
