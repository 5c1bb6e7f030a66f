import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import type { CardDef } from '../../src/rules/cards/card';
import type { Traits } from '../../src/rules/effects/vocabulary';

const { values } = Object;
const CARDS = values(CATALOGUE.cards);

/** The only cards that may share a shape: the magician's plain spells, which its jobs build on. */
const ALLOWED_TWINS = [
  ['EnergyBolt', 'FireArrow', 'HolyArrow'],
  ['MagicGuard', 'ChillingStep'],
];

/** What is left of a definition without its numbers, its looks and the order it is written in. */
function shapeOf(part: unknown): string {
  if (typeof part === 'number') return '#';
  if (typeof part !== 'object' || part === null) return String(part);
  const pieces = Array.isArray(part)
    ? part.map(shapeOf)
    : Object.entries(part).flatMap(([key, each]) =>
        key === 'look' ? [] : `${key}:${shapeOf(each)}`,
      );
  return `(${pieces.toSorted().join()})`;
}

function twinsAmong(pieces: readonly (CardDef | { id: string; traits: Traits })[]): string[][] {
  const groups = new Map<string, string[]>();
  for (const piece of pieces) {
    const shape = shapeOf('traits' in piece ? piece.traits : piece.effects);
    groups.set(shape, [...(groups.get(shape) ?? []), piece.id]);
  }
  return [...groups.values()].filter((ids) => ids.length > 1);
}

const ownedBy = (owner: string | null) => CARDS.filter((card) => card.owner === owner);

describe.each(Object.keys(CATALOGUE.classes))('the %s', (classId) => {
  const jobs = values(CATALOGUE.jobs).filter((job) => job.classId === classId);

  test('has ten cards, and five for each job', () => {
    expect(ownedBy(classId).length).toBeGreaterThanOrEqual(10);
    for (const { id } of jobs) expect(ownedBy(id).length, id).toBeGreaterThanOrEqual(5);
  });

  test('has no two cards that differ only in their numbers', () => {
    const pool = [classId, ...jobs.map(({ id }) => id)].flatMap(ownedBy);
    expect(twinsAmong(pool)).toEqual(classId === 'magician' ? ALLOWED_TWINS : []);
  });
});

test.each([
  ['tactics', 20, ownedBy(null)],
  ['relics', 50, values(CATALOGUE.relics)],
  ['items', 45, values(CATALOGUE.items)],
  ['mutations', 12, values(CATALOGUE.mutations)],
])('the %s are at least %i, and no two differ only in their numbers', (_, least, pieces) => {
  expect(pieces.length).toBeGreaterThanOrEqual(least);
  expect(twinsAmong(pieces)).toEqual([]);
});

test('a copy with other numbers, in another order, is found to be a twin', () => {
  const sunder = CATALOGUE.cards.Sunder!;
  const copy = { ...sunder, id: 'Copy', effects: sunder.upgrade.effects!.toReversed() };
  expect(twinsAmong([...ownedBy('warrior'), copy])).toEqual([['Sunder', 'Copy']]);
});

test('each mutation has an answer of its own', () => {
  const answers = values(CATALOGUE.mutations).map(({ answer }) => answer);
  expect(answers).toEqual([...new Set(answers)]);
});

test('there are at least 18 duels, each against different enemies', () => {
  const lineUps = values(CATALOGUE.encounters).map(({ foes }) => shapeOf(foes));
  expect(lineUps.length).toBeGreaterThanOrEqual(18);
  expect(lineUps).toEqual([...new Set(lineUps)]);
});
