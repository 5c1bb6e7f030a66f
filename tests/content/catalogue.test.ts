import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import type { Catalogue } from '../../src/rules/catalogue';
import { loadTranslator } from '../../src/text/translator';
import { missingDrawings, missingWords } from './check/presentation';
import { danglingIds, unreachableContent, type TableName } from './check/references';

const TRANSLATORS = [await loadTranslator('en'), await loadTranslator('ko')];

/** The catalogue with one more entry: a changed copy of `model`. */
function adding(
  table: TableName,
  model: string,
  changes: { id: string; [field: string]: unknown },
): Catalogue {
  const entry = { ...CATALOGUE[table][model], ...changes };
  return { ...CATALOGUE, [table]: { ...CATALOGUE[table], [changes.id]: entry } };
}

describe('the shipped content', () => {
  test('names nothing that is not there', () => expect(danglingIds(CATALOGUE)).toEqual([]));
  test('can all be reached', () => expect(unreachableContent(CATALOGUE)).toEqual([]));
  test('is all drawn', () => expect(missingDrawings(CATALOGUE)).toEqual([]));
  test.each(TRANSLATORS)('is all worded in $language', (text) => {
    expect(missingWords(CATALOGUE, text)).toEqual([]);
  });

  test('answers every mutation with a tactic', () => {
    const owners = Object.values(CATALOGUE.mutations).map(
      ({ answer }) => CATALOGUE.cards[answer]!.owner,
    );
    expect(new Set(owners)).toEqual(new Set([null]));
  });
});

describe('the check finds', () => {
  test('a dangling id, however deep', () => {
    const effects = [{ op: 'summon', enemyId: 'nobody', count: 1 }];
    const catalogue = adding('enemies', 'goblin', {
      id: 'goblin',
      traits: { triggers: [{ on: 'death', effects }] },
    });
    expect(danglingIds(catalogue)).toEqual(['enemies/goblin names enemies/nobody']);
  });

  test('an enemy that no wave brings, and a card that no hero can own', () => {
    expect(unreachableContent(adding('enemies', 'goblin', { id: 'hermit' }))).toEqual([
      'enemies/hermit',
    ]);
    expect(unreachableContent(adding('cards', 'Heal', { id: 'Orphan', owner: 'bard' }))).toEqual([
      'cards/Orphan',
    ]);
  });

  test('a missing name and a missing drawing', () => {
    const catalogue = adding('relics', 'war_drum', { id: 'nameless' });
    expect(missingWords(catalogue, TRANSLATORS[1]!)).toEqual(['relic.nameless.name']);
    expect(missingDrawings(catalogue)).toEqual(['relic.nameless']);
  });
});
