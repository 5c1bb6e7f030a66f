import { expect, test } from 'vitest';
import { FIELD_WORDING } from '../../../src/rules/battle/operations/fieldOperations';
import { describeOperations, printedReader } from '../../../src/rules/effects/describe';
import type { Operation } from '../../../src/rules/effects/vocabulary';
import { loadTranslator } from '../../../src/text/translator';

const english = await loadTranslator('en');

test.each<[Operation, string]>([
  [{ op: 'stun', seconds: 1 }, 'stun for 1\u00a0s'],
  [{ op: 'stun', seconds: 1, to: 'aoe' }, 'stun for 1\u00a0s to enemies in range'],
  [{ op: 'stun', seconds: 1, to: 'aoe', radius: 72 }, 'stun for 1\u00a0s to nearby enemies'],
  [{ op: 'block', amount: 2, to: 'allies', radius: 72 }, '2 block for nearby allies'],
])('%o says whom it reaches', (operation, words) => {
  const phrases = describeOperations([operation], printedReader(FIELD_WORDING));
  expect(phrases.map(english.phrase)).toEqual([words]);
});
