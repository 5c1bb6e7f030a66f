import { expect, test } from 'vitest';
import { CARDS } from '../../src/content/cards/cards';
import { CATALOGUE } from '../../src/content/catalogue';
import { RULES_HASH, rulesHashOf } from '../../src/content/rulesHash';
import { tableOf } from '../../src/rules/core/table';

const hashWithCards = (cards) => rulesHashOf({ ...CATALOGUE, cards: tableOf(cards) });

// Feats decide no outcome.
const HASHED = Object.entries(CATALOGUE).filter(([name]) => name !== 'feats');

test.each(HASHED)('reversing the %s gives another rules hash', (name, part) => {
  const reversed = Array.isArray(part)
    ? part.toReversed()
    : Object.fromEntries(Object.entries(part).toReversed());
  expect(rulesHashOf({ ...CATALOGUE, [name]: reversed })).not.toBe(RULES_HASH);
});

test('a changed number gives another rules hash, and changed art does not', () => {
  const [first, ...rest] = CARDS;
  expect(hashWithCards([{ ...first, cost: first.cost + 1 }, ...rest])).not.toBe(RULES_HASH);
  const art = { glyph: 'anvil', scheme: 'pink' };
  expect(hashWithCards([{ ...first, art }, ...rest])).toBe(RULES_HASH);
});

test('the catalogue holds nothing that the hash cannot see, such as a function or Infinity', () => {
  expect(JSON.parse(JSON.stringify(CATALOGUE))).toEqual(CATALOGUE);
});

test('two cards with one id are an error', () => {
  const [first, second] = CARDS;
  expect(() => tableOf([first, { ...second, id: first.id }])).toThrow(
    `Two definitions have the id "${first.id}"`,
  );
});
