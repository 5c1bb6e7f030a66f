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
import type { Benchmark, Profile, Result } from './support/benchmark';
import { writeFigures } from './support/figuresPage';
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

interface Flags {
  seconds: number;
  json?: boolean;
  profile?: boolean;
}

const HEADLINE = ['value', 'baseline', 'ratio'];

async function measure(names: string[], seconds: number, isProfiled: boolean): Promise<Result[]> {
  const sites = new Sites();
  const results: Result[] = [];
  try {
    for (const name of names) {
      console.error(`Measuring ${name}`);
      const { unit, goal, ...benchmark } = benchmarkOf(name);
      const profiles: Result['profiles'] = {};
      const keep = (scene: string, profile: Profile) => (profiles[scene] = profile);
      const figure = await benchmark.measure({
        sites,
        seconds,
        onProfile: isProfiled ? keep : undefined,
      });
      const details = Object.fromEntries(
        Object.entries(figure).filter(([key]) => !HEADLINE.includes(key)),
      );
      results.push({ name, unit, goal, figure, details, isMet: benchmark.isMet(figure), profiles });
    }
  } finally {
    await sites.close();
  }
  return results;
}

function printJson(results: Result[], flags: Flags): void {
  const figures = results.map(({ name, figure, profiles }) => [
    name,
    flags.profile ? { ...figure, profiles } : figure,
  ]);
  console.log(JSON.stringify(Object.fromEntries(figures)));
}

function printTables(results: Result[], flags: Flags): void {
  const rows = results.map(({ name, unit, goal, isMet, figure: { value, baseline, ratio } }) => [
    name,
    { value, baseline, unit, ratio, goal, verdict: isMet ? 'met' : 'missed' },
  ]);
  console.table(Object.fromEntries(rows));
  for (const { name, details } of results) console.log(name, details);
  for (const { profiles } of results.filter(({ isMet }) => flags.profile || !isMet)) {
    for (const [scene, profile] of Object.entries(profiles)) {
      console.log(`Where the time goes, in ms: ${scene}`);
      console.table(profile);
    }
  }
}

program
  .name('npm run bench --')
  .description(
    'Measures the game against its speed goals, in a production build. A run of all of them writes docs/speed.md.',
  )
  .addArgument(new Argument('[names...]', 'the benchmarks to run; all unless given').choices(NAMES))
  .option(
    '--seconds <seconds>',
    'how long to time frame, crowd, play and headless',
    positiveNumber,
    10,
  )
  .option('--json', 'print the figures as JSON')
  .option('--profile', 'also show where the time of frame, crowd, play and headless goes')
  .action(async (names: string[], flags: Flags) => {
    const chosen = names.length > 0 ? names : NAMES;
    const isWhole = NAMES.every((name) => chosen.includes(name));
    const results = await measure(chosen, flags.seconds, isWhole || flags.profile === true);
    (flags.json ? printJson : printTables)(results, flags);
    if (isWhole) await writeFigures(results, flags.seconds);
  });

await program.parseAsync();
