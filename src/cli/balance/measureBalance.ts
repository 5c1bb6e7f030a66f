// `npm run balance`: plays every batch, and writes the figures of the balance page.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { program } from 'commander';
import { format } from 'prettier';
import { CATALOGUE } from '../../content/catalogue';
import { RULES_HASH } from '../../content/rulesHash';
import { hashOf } from '../../rules/core/hash';
import { seedOption, seedsFrom } from '../options';
import { printLine } from '../output';
import { playOnEveryCore, type Players } from '../workers';
import type { Played } from './findings';
import { figuresText, withFigures } from './page';
import { expeditionBatches, stageBatches, trialsBatches, type Batch } from './plan';
import { pooled, secondLooks } from './secondLook';
import { parseSizes, SIZES, type Sizes } from './sizes';

const PAGE = fileURLToPath(new URL('../../../docs/balance.md', import.meta.url));

/** A mode's batches share one pool of workers, which are slow until they have warmed up. */
async function play<Options>(
  mode: keyof Players,
  batches: readonly Batch<Options>[],
  firstSeed: string,
  faults: string[],
): Promise<Played> {
  const jobs = batches.flatMap(({ name, runs, hasOwnSeeds, optionsOf }) =>
    seedsFrom(hasOwnSeeds ? hashOf([firstSeed, name]) : firstSeed, runs)
      .slice(0, runs)
      .map((seed) => ({ ...optionsOf(seed), seed, isRecorded: false })),
  );
  const played = jobs.length > 0 ? await playOnEveryCore(mode, jobs, String) : [];
  const entries = batches.map(({ name, runs }) => {
    const outcomes = played.splice(0, runs);
    for (const outcome of outcomes) {
      if (typeof outcome === 'string') faults.push(`${mode} ${name} (${outcome})`);
    }
    return [name, outcomes.filter((outcome) => typeof outcome !== 'string')] as const;
  });
  return new Map(entries);
}

async function playExpeditions(sizes: Sizes, seed: string, faults: string[]): Promise<Played> {
  const batches = expeditionBatches(CATALOGUE, sizes);
  const first = await play('expedition', batches, seed, faults);
  const second = await play('expedition', secondLooks(batches, first), `${seed} again`, faults);
  return pooled(first, second);
}

interface Options {
  readonly quick?: boolean;
  readonly runs?: Partial<Sizes>;
  readonly seed: string;
}

function commandOf({ quick, runs, seed }: Options): string {
  const sizes = Object.entries(runs ?? {}).map(([name, count]) => `${name}=${count}`);
  const flags = [quick && '--quick', runs && `--runs ${sizes.join()}`, `--seed ${seed}`];
  return `npm run balance -- ${flags.filter(Boolean).join(' ')}`;
}

async function measure(options: Options): Promise<void> {
  const { quick, runs, seed } = options;
  const sizes = { ...SIZES[quick ? 'quick' : 'full'], ...runs };
  const faults: string[] = [];
  const measured = {
    trial: await play('trial', trialsBatches(CATALOGUE, sizes), seed, faults),
    stage: await play('stage', stageBatches(CATALOGUE, sizes), seed, faults),
    expedition: await playExpeditions(sizes, seed, faults),
    faults,
  };
  const command = commandOf(options);
  const figures = await format(figuresText(CATALOGUE, measured, command), { parser: 'markdown' });
  printLine(figures);
  writeFileSync(PAGE, withFigures(readFileSync(PAGE, 'utf8'), figures.trim()));
}

await program
  .name('npm run balance --')
  .description('Measures the game against its balance goals, and writes docs/balance.md.')
  .option('--quick', 'play far fewer runs, in minutes instead of hours')
  .option('--runs <sizes>', 'change the size of some batches, as in main=200,trio=0', parseSizes)
  // Any tuning changes the rules hash, so the seeds are always ones that tuning has not seen.
  .addOption(seedOption().default(RULES_HASH.slice(0, 8), 'from the rules hash'))
  .action(measure)
  .parseAsync();
