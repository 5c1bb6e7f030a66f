import { expect, test } from 'vitest';
import { hashOf } from '../../../src/rules/core/hash';
import {
  pickWeighted,
  rollBetween,
  shuffled,
  streamOf,
  type Random,
} from '../../../src/rules/core/random';

const rolls = (random: Random) => Array.from({ length: 8 }, () => rollBetween(random, 0, 999));

test('a stream depends on its seed and its labels alone', () => {
  expect(rolls(streamOf('용사', 'map', 1))).toEqual(rolls(streamOf('용사', 'map', 1)));
  expect(rolls(streamOf('용사', 'map', 1))).not.toEqual(rolls(streamOf('용사', 'map', 2)));
  expect(rolls(streamOf('ab', 'c'))).not.toEqual(rolls(streamOf('a', 'bc')));
});

test('a stream carries on the same after a trip through JSON', () => {
  const random = streamOf('seed');
  rolls(random);
  const restored = JSON.parse(JSON.stringify(random));
  expect(rolls(restored)).toEqual(rolls(random));
});

test('every order of a shuffle comes up about equally often', () => {
  const counts = new Map<string, number>();
  for (let seed = 0; seed < 1200; seed += 1) {
    const order = shuffled(streamOf(String(seed)), ['a', 'b', 'c']).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(6);
  expect(Math.min(...counts.values())).toBeGreaterThan(160);
});

test('a weight of nothing is never picked', () => {
  const random = streamOf('weights');
  const picks = Array.from({ length: 100 }, () =>
    pickWeighted(random, [0, 1, 0, 3], (weight) => weight),
  );
  expect(new Set(picks)).toEqual(new Set([1, 3]));
});

test('a hash ignores key order but not values', () => {
  expect(hashOf({ a: 1, b: [2] })).toBe(hashOf({ b: [2], a: 1 }));
  expect(hashOf({ a: 1, b: [2] })).not.toBe(hashOf({ a: 1, b: [3] }));
});
