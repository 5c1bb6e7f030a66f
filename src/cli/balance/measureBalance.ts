// `npm run balance`: plays every batch, and writes the figures of the balance page.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { program } from 'commander';
import { format } from 'prettier';
import { CATALOGUE } from '../../content/catalogue';
import { RULES_HASH } from '../../content/rulesHash';
import { seedOption, seedsFrom } from '../options';
import { printLine } from '../output';
import { playOnEveryCore, type Players } from '../workers';
import type { Played } from './findings';
import { figuresText, withFigures } from './page';
import { expeditionBatches, SIZES, stageBatches, trialsBatches, type Batch } from './plan';

const PAGE = fileURLToPath(new URL('../../../docs/balance.md', import.meta.url));

/** A mode's batches share one pool of workers, which are slow until they have warmed up. */
async function play<Options>(
  mode: keyof Players,
  batches: readonly Batch<Options>[],
  firstSeed: string,
): Promise<Played> {
  const jobs = batches.flatMap(({ runs, optionsOf }) =>
    seedsFrom(firstSeed, runs)
      .slice(0, runs)
      .map((seed) => ({ ...optionsOf(seed), seed, isRecorded: false })),
  );
  const played = await playOnEveryCore(mode, jobs);
  return new Map(batches.map(({ name, runs }) => [name, played.splice(0, runs)]));
}

async function measure({ quick, seed }: { quick?: boolean; seed: string }): Promise<void> {
  const sizes = SIZES[quick ? 'quick' : 'full'];
  const measured = {
    trial: await play('trial', trialsBatches(CATALOGUE, sizes), seed),
    stage: await play('stage', stageBatches(CATALOGUE, sizes), seed),
    expedition: await play('expedition', expeditionBatches(CATALOGUE, sizes), seed),
  };
  const command = `npm run balance --${quick ? ' --quick' : ''} --seed ${seed}`;
  const figures = await format(figuresText(CATALOGUE, measured, command), { parser: 'markdown' });
  printLine(figures);
  writeFileSync(PAGE, withFigures(readFileSync(PAGE, 'utf8'), figures.trim()));
}

await program
  .name('npm run balance --')
  .description('Measures the game against its balance goals, and writes docs/balance.md.')
  .option('--quick', 'play far fewer runs, in minutes instead of hours')
  // Any tuning changes the rules hash, so the seeds are always ones that tuning has not seen.
  .addOption(seedOption().default(RULES_HASH.slice(0, 8), 'from the rules hash'))
  .action(measure)
  .parseAsync();
