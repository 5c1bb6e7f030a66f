import { availableParallelism } from 'node:os';
import { SingleBar } from 'cli-progress';
import { Tinypool } from 'tinypool';
import { damageShares, mergeKpis, type BatchKpi } from '../kpi/batchKpi';
import { winInterval } from '../kpi/interval';
import { sumOf } from '../rules/core/numbers';
import { replayText } from '../save/replayFile';
import { seedsFrom } from './options';
import { printJson, printLine, printTable } from './output';
import { writeOrComplain } from './paths';
import type * as players from './players';

type Players = typeof players;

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
  readonly results: readonly players.PlayedRun['result'][];
  readonly kpi: BatchKpi;
}

/** How often progress is logged when stderr is not a terminal. */
const LOG_MILLISECONDS = 10_000;

async function playOnEveryCore(
  name: keyof Players,
  jobs: readonly object[],
): Promise<players.PlayedRun[]> {
  const workers = Math.min(jobs.length, availableParallelism());
  const pool = new Tinypool({
    filename: new URL('./players.ts', import.meta.url).href,
    name,
    // On Node 20 a thread does not get the TypeScript loader, and a process does.
    runtime: 'child_process',
    execArgv: process.execArgv,
    minThreads: workers,
    maxThreads: workers,
  });
  const progress = new SingleBar({
    format: '{bar} {value}/{total} runs',
    noTTYOutput: true,
    notTTYSchedule: LOG_MILLISECONDS,
    linewrap: true,
  });
  async function play(job: object): Promise<players.PlayedRun> {
    const run = (await pool.run(job)) as players.PlayedRun;
    progress.increment();
    return run;
  }
  progress.start(jobs.length, 0);
  try {
    return await Promise.all(jobs.map(play));
  } finally {
    progress.stop();
    await pool.destroy();
  }
}

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function printBatch({ runs, wins, game_seconds, results, kpi }: Batch): void {
  const [low, high] = winInterval(wins, runs);
  printTable(results);
  printLine(
    `\nWon ${wins} of ${runs}: ${percent(wins / runs)} (95% interval ${percent(low)} to ${percent(high)})`,
  );
  if (game_seconds === 0) return;
  const shares = Object.entries(damageShares(kpi)).sort(([, a], [, b]) => b - a);
  printLine(`Minutes of battle in a run: ${(game_seconds / runs / 60).toFixed(1)}`);
  printLine(`Damage: ${shares.map(([kind, share]) => `${kind} ${percent(share)}`).join(', ')}`);
}

/** The options that were given, in words. */
function settingsOf(options: object): Record<string, string> {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

/** Has a player play once for each seed, and prints the results in the order of their seeds. */
export async function runBatch<Name extends keyof Players>(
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
  const played = await playOnEveryCore(name, jobs);
  const batch: Batch = {
    runs,
    wins: played.filter((run) => run.won).length,
    game_seconds: sumOf(played, (run) => run.game_seconds),
    results: played.map((run) => run.result),
    kpi: mergeKpis(played),
  };

  // The files come first, since the program ends as soon as whatever reads stdout has had enough.
  const replay = played[0]?.replay;
  if (record && replay) await writeOrComplain(record, replayText(replay));
  if (report) {
    const { reportPage } = await import('./report/reportPage');
    const page = { title: name, settings: settingsOf({ seed, ...settings }), runs: played };
    await writeOrComplain(report, await reportPage(page));
  }
  if (json) printJson(batch);
  else printBatch(batch);
}
