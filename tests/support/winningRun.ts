import { playExpedition, type ExpeditionReport } from '../../src/bots/expedition/playExpedition';
import { CATALOGUE } from '../../src/content/catalogue';

const SEEDS = ['acorn', 'birch', 'cedar', 'daisy', 'elder', 'fern'];

let known: ExpeditionReport | undefined;

/** An Expedition that `skilled` won on easy. It takes seconds, so the files of a worker share it. */
export function winningRun(): ExpeditionReport {
  for (const seed of SEEDS) {
    if (!known?.won)
      known = playExpedition(CATALOGUE, { seed, bot: 'skilled', difficulty: 'easy' });
  }
  if (!known?.won) throw new Error('The skilled bot won on none of the seeds');
  return known;
}
