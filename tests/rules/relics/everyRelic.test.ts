import { expect, test } from 'vitest';
import { attack } from '../../../src/content/cards/operations';
import { CATALOGUE } from '../../../src/content/catalogue';
import { applyCommand } from '../../../src/rules/duel/duel';
import { changesIn, holdsInDuels, RULE_NAMES } from '../../../src/rules/effects/ruleChanges';
import { foe } from '../../support/duel';
import { duelUnder } from '../../support/madeUp';

const RELICS = Object.values(CATALOGUE.relics);
const TURNS = [
  ['Guard', 'Taint', 'Duck', 'Hit', 'Hit'],
  ['Toss', 'Once', 'Hit', 'Hit'],
  ['Toss', 'Taint', 'Taint', 'Hit', 'Hit'],
  ['Toss', 'Guard', 'Guard', 'Hit', 'Hit'],
  ['Guard', 'Duck', 'Guard', 'Guard', 'Hit'],
  ['Taint', 'Taint', 'Taint', 'Hit', 'Hit'],
];

/** All that happens in a duel in which every kind of thing is done, by a hero of this class. */
function story(relics: string[], class_id: string): string {
  const foes = [
    foe(35, [attack(2, { hits: 3 })]),
    foe(60, [attack(2, { hits: 3 })]),
    foe(900, [attack(4)]),
  ];
  const hero = { name: null, race_id: 'human', class_id, job_id: null };
  const duel = duelUnder({}, Array<string>(20).fill('Jab'), foes, {
    relics,
    hero,
    hp: 200,
    maxHp: 500,
  });
  const { piles } = duel.state;
  const told: unknown[] = [duel.state.hero.hp];
  function act(command: Parameters<typeof applyCommand>[1]) {
    const outcome = applyCommand(duel, command);
    const events = outcome.ok ? outcome.events.filter(({ type }) => type !== 'triggered') : [];
    told.push(events, piles.energy, piles.hand.length);
  }
  for (const [turn, cards] of TURNS.entries()) {
    piles.energy += 5;
    piles.hand = cards.map((card_id, place) => ({
      id: 100 + turn * 10 + place,
      card_id,
      upgraded: false,
      ownerId: 0,
    }));
    for (const { id } of [...piles.hand]) act({ type: 'play', cardId: id });
    act({ type: 'endTurn' });
  }
  // A last blow that is more than fatal.
  duel.state.hero.hp = 1;
  act({ type: 'endTurn' });
  return JSON.stringify(told);
}

const CLASSES = Object.keys(CATALOGUE.classes);
const PLAIN = new Map(CLASSES.map((id) => [id, story([], id)]));

test.each(
  RELICS.filter(({ worksInDuels, perks }) => worksInDuels && (perks.triggers ?? perks.modifiers)),
)('$id makes a difference in a duel', ({ id }) => {
  expect(CLASSES.some((each) => story([id], each) !== PLAIN.get(each))).toBe(true);
});

test('every rule change is some relic’s, and a relic for duels changes one that holds there', () => {
  const namesIn = (relics: typeof RELICS) =>
    relics.flatMap(({ perks }) => changesIn(perks.rules).map(([name]) => name));
  expect(new Set(namesIn(RELICS))).toEqual(new Set(RULE_NAMES));
  const forDuels = RELICS.filter(({ worksInDuels, perks }) => worksInDuels && perks.rules);
  expect(forDuels.filter((relic) => !namesIn([relic]).some(holdsInDuels))).toEqual([]);
});
