import type { Profiler } from 'node:inspector';
import { dirname } from 'node:path';
import { rounded, type Profile } from './benchmark';

const ROWS = 20;

/** The folder of each line of a bundle, by the comment that esbuild puts before each file. */
function foldersByLine(bundle: string): string[] {
  let folder = 'The rest';
  return bundle.split('\n').map((line) => {
    const file = /^\s*\/\/ (\S+\.m?[tj]s)$/.exec(line)?.[1];
    if (file) folder = file.startsWith('src/') ? `\`${dirname(file)}\`` : 'Libraries';
    return folder;
  });
}

/** The time spent in each folder's own code, in milliseconds a run, for the costliest folders. */
export function profileByFolder(trace: Profiler.Profile, bundle: string, runs: number): Profile {
  const folders = foldersByLine(bundle);
  const msPerSample = (trace.endTime - trace.startTime) / 1000 / trace.samples!.length;
  const spent = new Map<string, number>();
  for (const { callFrame, hitCount = 0 } of trace.nodes) {
    const isCollecting = callFrame.functionName === '(garbage collector)';
    const outside = isCollecting ? 'Collecting garbage' : 'The engine';
    const row = callFrame.url.endsWith('[stdin]') ? folders[callFrame.lineNumber]! : outside;
    spent.set(row, (spent.get(row) ?? 0) + (hitCount * msPerSample) / runs);
  }
  const sorted = [...spent].toSorted(([, a], [, b]) => b - a);
  const others = sorted.slice(ROWS).reduce((sum, [, ms]) => sum + ms, 0);
  const rows = [...sorted.slice(0, ROWS), ['All other folders', others] as const];
  return Object.fromEntries(rows.map(([row, ms]) => [row, { 'In a run': rounded(ms) }]));
}
