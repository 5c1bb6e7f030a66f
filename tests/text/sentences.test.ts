import { expect, it } from 'vitest';
import { attack, block, damage, draw, give } from '../../src/content/cards/operations';
import { CATALOGUE } from '../../src/content/catalogue';
import { printedIn } from '../../src/play/printed';
import { describeOperations, printedReader } from '../../src/rules/effects/describe';
import { DUEL_WORDING } from '../../src/rules/effects/sharedOperations';
import type { Operation } from '../../src/rules/effects/vocabulary';
import { paragraphOf, sentenceOf } from '../../src/text/sentences';
import { loadTranslator } from '../../src/text/translator';
import { stretchesOf } from '../../src/ui/cards/markedText';

const english = await loadTranslator('en');
const korean = await loadTranslator('ko');

it.each<[Operation[], string, string]>([
  [
    [attack(11), attack(4, { when: 'selfWounded' })],
    'Deal 11 damage. If you are wounded, deal 4 more.',
    '피해를 11 줍니다. 부상 상태면 4 더 줍니다.',
  ],
  [
    [attack(3, { hits: 2, to: 'aoe' }), damage(1, { to: 'self' })],
    'Deal 3 damage to all enemies twice. Take 1 direct damage.',
    '모든 적에게 피해를 3씩 2번 줍니다. 고정 피해를 1 받습니다.',
  ],
  [
    [block(5, { to: 'allies' }), give('poison', 4)],
    'Give all allies 5 Block. Apply 4 Poison.',
    '모든 아군이 방어를 5 얻습니다. 독을 4 부여합니다.',
  ],
  [
    [
      {
        op: 'power',
        perks: { triggers: [{ on: 'turnStart', effects: [attack(2), block(2), draw(1)] }] },
      },
    ],
    'Each turn, deal 2 damage, gain 2 Block and draw 1 card.',
    '턴 시작 시 피해를 2 주고 방어를 2 얻고 카드를 1장 뽑습니다.',
  ],
  [
    [give('poison', 0, { bonus: { per: 'cardsPlayed', each: 4 } })],
    'Apply 4 Poison per card played this turn.',
    '이번 턴에 낸 카드마다 독을 4 부여합니다.',
  ],
  [
    [
      {
        op: 'power',
        perks: { triggers: [{ on: 'turnStart', effects: [block(2), give('thorns', 1)] }] },
      },
    ],
    'Each turn, gain 2 Block and 1 Thorns.',
    '턴 시작 시 방어를 2 얻고 가시를 1 얻습니다.',
  ],
])('effects read as sentences: %#', (operations, inEnglish, inKorean) => {
  const effects = describeOperations(operations, printedReader(DUEL_WORDING));
  expect([paragraphOf(english, effects), paragraphOf(korean, effects)]).toEqual([
    inEnglish,
    inKorean,
  ]);
});

it.each([english, korean])('a sentence in $language keeps every number of its effect', (text) => {
  const printed = printedIn(CATALOGUE);
  const effects = [
    ...Object.keys(CATALOGUE.cards).flatMap(
      (card_id) => printed.card({ card_id, upgraded: true }).effects,
    ),
    ...Object.keys(CATALOGUE.relics).flatMap((id) => printed.relic(id).effects),
  ];
  const numbers = (words: string) =>
    words
      .replaceAll('twice', '2')
      .match(/[1-9]\d*/g)
      ?.toSorted();
  for (const effect of effects) {
    const sentence = sentenceOf(text, effect);
    expect(sentence).not.toMatch(/{{|say\.|undefined/);
    expect(numbers(sentence), sentence).toEqual(numbers(text.phrase(effect)));
  }
});

it.each([
  [english, 'Deal 6 damage. Apply 4 Poison if poisoned.', ['6 damage', '4 Poison', 'poisoned']],
  [korean, '피해를 6 주고 독을 4 부여합니다. 독수리의 독 1당', ['피해를 6', '독을 4', '독']],
])('marks a keyword together with its number: %#', (text, sentence, marked) => {
  const stretches = stretchesOf(text, sentence, ['poison']);
  expect(stretches.map(({ words }) => words).join('')).toBe(sentence);
  expect(stretches.filter(({ colour }) => colour).map(({ words }) => words)).toEqual(marked);
});
