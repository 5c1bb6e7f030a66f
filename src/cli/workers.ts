import { writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SingleBar } from 'cli-progress';
import { build } from 'esbuild';
import { Tinypool } from 'tinypool';
import type * as players from './players';
import { withTemporaryFolder } from './temporaryFolder';

export type Players = typeof players;

/** How often progress is logged when stderr is not a terminal. */
const LOG_MILLISECONDS = 10_000;
/** Nearly all that a run allocates dies young, so room for it saves most collections. */
const YOUNG_HEAP_MEGABYTES = 192;

/** Bundled, the rules run about a third faster than through the TypeScript loader. */
async function bundlePlayers(folder: string): Promise<string> {
  const outfile = join(folder, 'players.mjs');
  const entryPoints = [fileURLToPath(new URL('./players.ts', import.meta.url))];
  // esbuild runs as another process, which could write after an interrupted batch has cleaned up.
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    format: 'esm',
    platform: 'node',
    write: false,
  });
  writeFileSync(outfile, outputFiles.map(({ text }) => text).join(''));
  return outfile;
}

/** Gives what stands in for a run that threw. */
type Rescue<Fault> = (error: unknown) => Fault;

async function playInPool<Fault>(
  filename: string,
  name: keyof Players,
  jobs: readonly object[],
  rescue?: Rescue<Fault>,
): Promise<(players.PlayedRun | Fault)[]> {
  const workers = Math.min(jobs.length, availableParallelism());
  const pool = new Tinypool({
    filename,
    name,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MEGABYTES },
    minThreads: workers,
    maxThreads: workers,
  });
  const progress = new SingleBar({
    format: '{bar} {value}/{total} runs',
    noTTYOutput: true,
    notTTYSchedule: LOG_MILLISECONDS,
    linewrap: true,
  });
  async function play(job: object): Promise<players.PlayedRun | Fault> {
    const run = (await pool.run(job).catch(rescue)) as players.PlayedRun | Fault;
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

/** Without `rescue`, the first run that throws ends the batch. */
export function playOnEveryCore<Fault = never>(
  name: keyof Players,
  jobs: readonly object[],
  rescue?: Rescue<Fault>,
): Promise<(players.PlayedRun | NoInfer<Fault>)[]> {
  return withTemporaryFolder(async (folder) =>
    playInPool(await bundlePlayers(folder), name, jobs, rescue),
  );
}
