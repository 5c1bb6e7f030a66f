import { expect, it } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { applyInBeats } from '../../src/play/duel/beats';
import { approachOf } from '../../src/ui/duel/approach';
import { isHeavy, strikesOf } from '../../src/ui/duel/blows';
import { duelOf, held } from '../support/duel';

function beatOf(cardId: string) {
  const duel = duelOf([cardId]);
  const targetId = duel.state.foes[0]!.id;
  const outcome = applyInBeats(duel, { type: 'play', cardId: held(duel, cardId).id, targetId });
  if (!outcome.ok) throw new Error(`${cardId} was refused: ${outcome.reason}`);
  return outcome.beats[0]!;
}

const familiesOf = (cardId: string) => strikesOf(beatOf(cardId)).map(({ family }) => family);

function approach(class_id: string, cardId: string) {
  return approachOf(beatOf(cardId), { name: null, race_id: 'human', class_id, job_id: null })?.kind;
}

it('shows an effect for every card that a duel can hold', () => {
  const cards = Object.values(CATALOGUE.cards).filter(({ owner }) => owner !== null);
  expect(cards.map(({ id }) => id).filter((id) => familiesOf(id).length === 0)).toEqual([]);
});

it('strikes once for each hit, and shows block beside an arrow as a shield', () => {
  expect(familiesOf('ComboAttack')).toEqual(['slash', 'slash', 'slash']);
  expect(familiesOf('CoveringFire')).toEqual(['arrow', 'shield']);
});

it('has melee cross the gap, shots and hexes fly, and a guard stay put', () => {
  expect(approach('warrior', 'PowerStrike')).toBe('charge');
  expect(approach('assassin', 'ThrowingStar')).toBe('shots');
  expect(approach('magician', 'FireArrow')).toBe('shots');
  expect(approach('magician', 'PoisonBreath')).toBe('shots');
  expect(approach('warrior', 'IronBody')).toBeUndefined();
});

it('counts only a great blow as heavy', () => {
  expect(['PowerStrike', 'Behead'].map((id) => isHeavy(beatOf(id)))).toEqual([false, true]);
});
