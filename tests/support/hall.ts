import { CATALOGUE } from '../../src/content/catalogue';
import { noteEnding, noteUnderWay } from '../../src/flow/hall/noteRun';
import type { SavedReplay } from '../../src/replay/savedReplay';
import { emptyKpi } from '../../src/rules/battle/kpi';
import type { BattleSummary } from '../../src/rules/battle/summary';
import type { Expedition } from '../../src/rules/expedition/state';
import type { Attempt } from '../../src/rules/frontier/definitions';
import type { FinishedRun } from '../../src/rules/hall/finishedRun';
import type { TrialsRun } from '../../src/rules/trials/definitions';
import { startRun } from '../../src/rules/trials/run';
import { after, battleEnd, edited, reach } from './expedition';
import { attemptAt } from './frontier';
import { memoryStorage } from './storage';

const firstBattle = reach('battle');
const defeat = battleEnd(firstBattle, { victory: false, reason: 'gave_up' });
let victory: Expedition | undefined;

export function lostExpedition(edit: (run: Expedition) => void = () => {}): FinishedRun {
  const run = edited(after(firstBattle, defeat), edit);
  return { mode: 'expedition', run, summary: defeat.summary };
}

export function wonExpedition(edit: (run: Expedition) => void = () => {}): FinishedRun {
  victory ??= reach('run_result');
  return { mode: 'expedition', run: edited(victory, edit), summary: null };
}

/** A lost climb, but for these changes. */
export function endedClimb(own: Partial<TrialsRun> = {}): FinishedRun {
  const start = startRun(CATALOGUE, 'hall', own.class_id ?? 'magician');
  return { mode: 'trials', run: { ...start, pending: 'lost', ...own } };
}

/** The first stage, won with every life, but for these changes. */
export function endedStage(
  own: Partial<BattleSummary> = {},
  attempt: Partial<Attempt> = {},
): FinishedRun {
  const kpi = {
    ...emptyKpi(),
    WaveClearTime: [20, 30],
    EarlyCallUsageRate: { used: 0, possible: 1 },
  };
  return {
    mode: 'frontier',
    attempt: attemptAt('meadow_road', attempt),
    hero: CATALOGUE.frontierTuning.firstHero,
    upgrades: {},
    summary: {
      ...defeat.summary,
      victory: true,
      reason: null,
      core_health: 20,
      gold: 0,
      kpi,
      ...own,
    },
  };
}

/** Ends a run as a mode does, after it was under way. */
export function finish(
  storage: ReturnType<typeof memoryStorage>,
  finished: FinishedRun,
  replay: SavedReplay | null = null,
) {
  noteUnderWay(storage, finished.mode);
  noteEnding(storage, finished.mode, finished, replay);
}

/** Storage in which a run of each mode waits for the Hall. */
export function savedHall() {
  const storage = memoryStorage();
  const climb = endedClimb({ duels_won: 4, turns_taken: 21 });
  for (const run of [lostExpedition(), climb, endedStage(), wonExpedition()]) finish(storage, run);
  return storage;
}
