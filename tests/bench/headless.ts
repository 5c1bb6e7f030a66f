import { execFileSync } from 'node:child_process';
import { build } from 'esbuild';
import { compared, type Benchmark } from './support/benchmark';

const LEAST_RATIO = 1000;
/** A run takes seconds, so it needs longer than a frame does. */
const LENGTH = 2.5;

/** Game time over wall time, for whole Expeditions on one thread, bundled as batches are. */
export const headless: Benchmark = {
  unit: 's played, s taken',
  goal: `at least ${LEAST_RATIO}`,
  async measure({ seconds }) {
    const entryPoints = ['tests/bench/support/playForAWhile.ts'];
    const { outputFiles } = await build({ entryPoints, bundle: true, write: false });
    const flags = ['--max-semi-space-size=64', '-', String(seconds * LENGTH)];
    const input = outputFiles[0]!.text;
    const played = JSON.parse(execFileSync(process.execPath, flags, { input, encoding: 'utf8' }));
    return { ...compared(played.gameSeconds, played.seconds), runs: played.runs };
  },
  isMet: ({ ratio }) => ratio >= LEAST_RATIO,
};
