import type { Catalogue } from '../rules/catalogue';
import { hashOf } from '../rules/core/hash';
import { battleSetupOf } from '../rules/expedition/battles';
import { isAtDuel, pendingDuelOf } from '../rules/expedition/duels';
import { reconcile } from '../rules/expedition/reconcile';
import { restoreProgress } from '../rules/frontier/progress';
import { stageSetupOf } from '../rules/frontier/stageBattle';
import { duelSetupOf } from '../rules/trials/ladder';
import { restoreRun } from '../rules/trials/run';
import { unknownContentIn, type ContentId } from './contentIds';
import { differencesBetween, type Difference } from './differences';
import { DAILY_STORES, FILES, type StoreName } from './files';
import { FORMATS } from './formats';
import { FRONTIER_FORMAT } from './frontier';
import { restoreResult, RUN_RESULT_FORMAT } from './results';
import { RUN_FORMAT } from './run';
import { decode, soundValue, type SaveFormat } from './slot';
import type { Files } from './storage';
import { TRIALS_FORMAT } from './trials';

/** What the game will do to a sound record when it opens it. */
export type OpeningChange = { readonly store: StoreName } & (
  | Difference
  /** For the content that it names, or else because the save that it carries on from changes. */
  | { readonly type: 'discarded'; readonly unknown?: ContentId }
);

/** These follow from the content's tables, so by themselves they are tuning and not a loss. */
const DERIVED_FIELDS = ['max_health', 'current_health', 'required_exp'];

/** These are kept whole or not at all. */
const NEVER_REPAIRED: readonly StoreName[] = [
  'journal',
  'jobDuel',
  'runLog',
  'frontierJournal',
  'frontierLog',
  'frontierResult',
  'trialsDuel',
  'trialsLog',
];

interface Opened {
  readonly store: StoreName;
  readonly differences: readonly Difference[];
  /** By journal or log: what it must have been stamped with the hash of, to carry on from here. */
  readonly stamps: Partial<Record<StoreName, object | null | false>>;
}

function valueIn<Value extends object>(files: Files, format: SaveFormat<Value>): Value | undefined {
  return soundValue(decode(format, files[FILES[format.store]] ?? null));
}

function openRun(catalogue: Catalogue, files: Files): Opened | undefined {
  const saved = valueIn(files, RUN_FORMAT);
  if (!saved) return undefined;
  const run = reconcile(catalogue, saved);
  const { kind } = run.run_state.pending;
  const stamps = {
    runLog: run,
    journal: kind === 'battle' && battleSetupOf(catalogue, run),
    jobDuel: isAtDuel(run) && pendingDuelOf(catalogue, run),
  };
  return { store: 'run', differences: differencesBetween(saved, run), stamps };
}

function openRunResult(catalogue: Catalogue, files: Files): Opened | undefined {
  const saved = valueIn(files, RUN_RESULT_FORMAT);
  if (!saved) return undefined;
  const result = restoreResult(catalogue, saved);
  const differences = differencesBetween(saved, result);
  return { store: 'runResult', differences, stamps: { runLog: result.run } };
}

function openFrontier(catalogue: Catalogue, files: Files): Opened | undefined {
  const saved = valueIn(files, FRONTIER_FORMAT);
  if (!saved) return undefined;
  const progress = restoreProgress(catalogue, saved);
  const { attempt } = progress;
  return {
    store: 'frontier',
    // The difficulty last chosen is only ever filled in from the attempt.
    differences: differencesBetween({ ...saved, difficulty: progress.difficulty }, progress),
    stamps: { frontierJournal: attempt && stageSetupOf(catalogue, progress, attempt) },
  };
}

function openTrials(catalogue: Catalogue, files: Files): Opened | undefined {
  const saved = valueIn(files, TRIALS_FORMAT)?.run;
  if (!saved) return undefined;
  const run = restoreRun(catalogue, saved);
  const isDuelDue = run.pending === 'duel' && run.duels_won < catalogue.trialsTuning.ladder.length;
  const stamps = { trialsLog: run, trialsDuel: isDuelDue && duelSetupOf(catalogue, run) };
  // A route that is filled in for a climb that had none is no loss to report.
  const differences = differencesBetween(saved, { ...run, route: saved.route });
  return { store: 'trials', differences, stamps };
}

function carriesOnFrom(record: object, stamped: object | null | false): boolean {
  const hash = 'run_hash' in record ? record.run_hash : 'setup_hash' in record && record.setup_hash;
  return Boolean(stamped) && hash === hashOf(stamped);
}

function changesIn(catalogue: Catalogue, files: Files): OpeningChange[] {
  const changed = [openRun, openRunResult, openFrontier, openTrials]
    .flatMap((open) => open(catalogue, files) ?? [])
    .filter(({ differences }) => differences.some(({ field }) => !DERIVED_FIELDS.includes(field)));

  const discarded = NEVER_REPAIRED.flatMap((store): OpeningChange[] => {
    const record = valueIn(files, FORMATS[store]);
    if (!record) return [];
    const unknown = unknownContentIn(catalogue, record);
    const isOutdated = changed.some(({ stamps }) => {
      const stamped = stamps[store];
      return stamped !== undefined && !carriesOnFrom(record, stamped);
    });
    return unknown || isOutdated ? [{ store, type: 'discarded', unknown }] : [];
  });
  const repaired = changed.flatMap(({ store, differences }) =>
    differences.map((difference) => ({ store, ...difference })),
  );
  return [...repaired, ...discarded];
}

/** The daily road's files are opened as an Expedition's, under those names. */
function dailyChangesIn(catalogue: Catalogue, files: Files): OpeningChange[] {
  const twins = Object.entries(DAILY_STORES) as [StoreName, StoreName][];
  const renamed = twins.flatMap(([store, twin]) =>
    FILES[twin] in files ? [[FILES[store], files[FILES[twin]]]] : [],
  );
  return changesIn(catalogue, Object.fromEntries(renamed)).map((change) => ({
    ...change,
    store: DAILY_STORES[change.store] ?? change.store,
  }));
}

/**
 * All that opening these files will change, found by opening them as the modes do. It is empty
 * unless they name content that the catalogue lacks, or values that the rules do not allow.
 */
export function openingChanges(catalogue: Catalogue, files: Files): OpeningChange[] {
  return [...changesIn(catalogue, files), ...dailyChangesIn(catalogue, files)];
}
