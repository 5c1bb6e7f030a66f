import fnv1a from '@sindresorhus/fnv1a';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { sumOf } from './numbers';

/** A random stream as plain data. Every roll advances it in place. */
export interface Random {
  words: readonly number[];
}

/** Streams with different labels are independent, so one choice never changes an unrelated roll. */
export function streamOf(seed: string, ...labels: readonly (string | number)[]): Random {
  const digest = fnv1a(JSON.stringify([seed, ...labels]), { size: 32 });
  const generator = xoroshiro128plus(Number(digest));
  // Near seeds give near first rolls until the generator has jumped.
  generator.jump();
  return { words: generator.getState() };
}

/** Both ends are included. */
export function rollBetween(random: Random, lowest: number, highest: number): number {
  const generator = xoroshiro128plusFromState(random.words);
  const roll = uniformInt(generator, lowest, highest);
  random.words = generator.getState();
  return roll;
}

export function rollChance(random: Random, percent: number): boolean {
  return percent > 0 && rollBetween(random, 1, 100) <= percent;
}

export function pickOne<Item>(random: Random, items: readonly Item[]): Item {
  return pickWeighted(random, items, () => 1);
}

/** Weights are whole numbers. */
export function pickWeighted<Item>(
  random: Random,
  items: readonly Item[],
  weightOf: (item: Item) => number,
): Item {
  const total = sumOf(items, weightOf);
  let remaining = total > 0 ? rollBetween(random, 1, total) : 1;
  for (const item of items) {
    remaining -= weightOf(item);
    if (remaining <= 0) return item;
  }
  throw new Error('There is nothing to pick from');
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const order: Item[] = [];
  for (const item of items) order.splice(rollBetween(random, 0, order.length), 0, item);
  return order;
}

export function pickSome<Item>(random: Random, items: readonly Item[], count: number): Item[] {
  return shuffled(random, items).slice(0, count);
}

/** Up to `count` different entries; fewer when the pool runs dry. */
export function drawWeighted<Entry>(
  random: Random,
  pool: readonly Entry[],
  count: number,
  weightOf: (entry: Entry) => number,
): Entry[] {
  const possible = pool.filter((entry) => weightOf(entry) > 0);
  if (count === 0 || possible.length === 0) return [];
  const drawn = pickWeighted(random, possible, weightOf);
  const rest = possible.filter((entry) => entry !== drawn);
  return [drawn, ...drawWeighted(random, rest, count - 1, weightOf)];
}
