import { mergeKpis, type BatchKpi } from '../kpi/batchKpi';
import type { Catalogue } from '../rules/catalogue';
import { sumOf } from '../rules/core/numbers';
import { replayText } from '../save/replayFile';
import { seedsFrom } from './options';
import { printJson, printLine, printTable } from './output';
import { writeOrReportError } from './paths';
import { summarise } from './summary';
import type { Players } from './workers';

/** The flags that every command with a bot has. */
export interface BatchFlags {
  readonly seed: string;
  readonly runs: number;
  readonly json?: boolean;
  /** Where to write the first run's replay, and the report. */
  readonly record?: string;
  readonly report?: string;
}

interface Batch {
  readonly runs: number;
  readonly wins: number;
  readonly game_seconds: number;
  readonly results: readonly object[];
  readonly kpi: BatchKpi;
}

/** The options that were given, in words. */
function settingsOf(options: object): Record<string, string> {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

/** Has a player play once for each seed, and prints the results in the order of their seeds. */
export async function runBatch<Name extends keyof Players>(
  catalogue: Catalogue,
  name: Name,
  { seed, runs, json, record, report }: BatchFlags,
  options: Omit<Parameters<Players[Name]>[0], 'seed' | 'isRecorded'>,
  /** What the report lists, where that differs from the options. */
  settings: object = options,
): Promise<void> {
  const jobs = seedsFrom(seed, runs).map((each, index) => ({
    ...options,
    seed: each,
    isRecorded: index === 0 && record !== undefined,
  }));
  // Imported late, so that the commands without a batch start sooner.
  const { playOnEveryCore } = await import('./workers');
  const played = await playOnEveryCore(name, jobs);
  const batch: Batch = {
    runs,
    wins: played.filter((run) => run.won).length,
    game_seconds: sumOf(played, (run) => run.game_seconds),
    results: played.map((run) => ({ ...run.result, ...run.details })),
    kpi: mergeKpis(played),
  };

  const replay = played[0]?.replay;
  if (record && replay) await writeOrReportError(record, replayText(replay));
  if (report) {
    const { reportPage } = await import('./report/reportPage');
    const page = { title: name, settings: settingsOf({ seed, ...settings }), runs: played };
    await writeOrReportError(report, await reportPage(catalogue, page));
  }
  if (json) return printJson(batch);
  printTable(played.map((run) => run.result));
  printLine(['', ...summarise(played, batch.kpi)].join('\n'));
}
