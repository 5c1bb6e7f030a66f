import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { withTemporaryFolder } from '../../src/cli/temporaryFolder';
import { compared, type Benchmark, type Profile } from './support/benchmark';
import { profileByFolder } from './support/nodeProfile';

const LEAST_RATIO = 1000;
/** A run takes seconds, so it needs longer than a frame does. */
const LENGTH = 2.5;

function play(bundle: string, seconds: number, flags: string[] = []) {
  const args = [...flags, '--max-semi-space-size=64', '-', String(seconds)];
  return JSON.parse(execFileSync(process.execPath, args, { input: bundle, encoding: 'utf8' }));
}

function profileOf(bundle: string, seconds: number): Promise<Profile> {
  return withTemporaryFolder(async (folder) => {
    const flags = ['--cpu-prof', `--cpu-prof-dir=${folder}`, '--cpu-prof-name=trace'];
    const { runs } = play(bundle, seconds, flags);
    return profileByFolder(JSON.parse(readFileSync(join(folder, 'trace'), 'utf8')), bundle, runs);
  });
}

/** Game time over wall time, for whole Expeditions on one thread, bundled as batches are. */
export const headless: Benchmark = {
  unit: 's played, s taken',
  goal: `at least ${LEAST_RATIO}`,
  async measure({ seconds, onProfile }) {
    const entryPoints = ['tests/bench/support/playForAWhile.ts'];
    const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
    const bundle = outputFiles[0]!.text;
    const played = play(bundle, seconds * LENGTH);
    onProfile?.('a `skilled` Expedition in Node', await profileOf(bundle, seconds));
    return { ...compared(played.gameSeconds, played.seconds), runs: played.runs };
  },
  isMet: ({ ratio }) => ratio >= LEAST_RATIO,
};
