// Among 64 small batches some look too strong by luck, so those that look strong are played further.
import { batchesNamed, runsNamed, winPercentOf, type Played } from './findings';
import type { Batch } from './plan';

/** The points above the mean from which a trio is played further. */
const SUSPECT_POINTS = 15;
/** How many times its first size a second look is. */
const TIMES_MORE = 3;

/** Further batches for the trios whose first runs went well. */
export function secondLooks<Options>(
  batches: readonly Batch<Options>[],
  played: Played,
): Batch<Options>[] {
  const mean = winPercentOf(runsNamed(played, 'skilled'));
  const suspects = batchesNamed(played, 'trio')
    .filter(([, runs]) => winPercentOf(runs) > mean + SUSPECT_POINTS)
    .map(([rest]) => `trio ${rest}`);
  return batches
    .filter(({ name }) => suspects.includes(name))
    .map((batch) => ({ ...batch, runs: TIMES_MORE * batch.runs }));
}

/** Both sets of runs, with those of the same name in one batch. */
export function pooled(first: Played, second: Played): Played {
  return new Map([...first].map(([name, runs]) => [name, [...runs, ...(second.get(name) ?? [])]]));
}
