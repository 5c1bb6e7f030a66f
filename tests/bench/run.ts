import { Argument, InvalidArgumentError, program } from 'commander';
import { commits } from './commits';
import { crowd } from './crowd';
import { enter } from './enter';
import { frame } from './frame';
import { headless } from './headless';
import { leak } from './leak';
import { load } from './load';
import { pauses } from './pauses';
import { play } from './play';
import { resume } from './resume';
import { scaling } from './scaling';
import type { Benchmark, Figure } from './support/benchmark';
import { Sites } from './support/sites';

const BENCHMARKS = {
  frame,
  crowd,
  scaling,
  headless,
  leak,
  load,
  commits,
  pauses,
  play,
  enter,
  resume,
};
const NAMES = Object.keys(BENCHMARKS);

const benchmarkOf = (name: string) => BENCHMARKS[name] as Benchmark;

function positiveNumber(text: string): number {
  const value = Number(text);
  if (value > 0 && Number.isFinite(value)) return value;
  throw new InvalidArgumentError('It must be a number above 0.');
}

async function measure(names: string[], seconds: number): Promise<Record<string, Figure>> {
  const sites = new Sites();
  const figures: Record<string, Figure> = {};
  try {
    for (const name of names) {
      console.error(`Measuring ${name}`);
      figures[name] = await benchmarkOf(name).measure({ sites, seconds });
    }
  } finally {
    await sites.close();
  }
  return figures;
}

function printTable(figures: Record<string, Figure>): void {
  const rows = Object.entries(figures).map(([name, figure]) => {
    const { unit, goal, isMet } = benchmarkOf(name);
    const { value, baseline, ratio, ...details } = figure;
    const verdict = isMet(figure) ? 'met' : 'missed';
    return { name, cells: { value, baseline, unit, ratio, goal, verdict }, details };
  });
  console.table(Object.fromEntries(rows.map(({ name, cells }) => [name, cells])));
  for (const { name, details } of rows) console.log(name, details);
}

program
  .name('npm run bench --')
  .description('Measures the game against its speed goals, in a production build.')
  .addArgument(new Argument('[names...]', 'the benchmarks to run; all unless given').choices(NAMES))
  .option(
    '--seconds <seconds>',
    'how long to time frame, crowd, play and headless',
    positiveNumber,
    10,
  )
  .option('--json', 'print the figures as JSON')
  .action(async (names: string[], { seconds, json }: { seconds: number; json?: boolean }) => {
    const figures = await measure(names.length > 0 ? names : NAMES, seconds);
    if (json) console.log(JSON.stringify(figures));
    else printTable(figures);
  });

await program.parseAsync();
