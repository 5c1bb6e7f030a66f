import { expect, it } from 'vitest';
import { attack } from '../../../src/content/cards/operations';
import { CATALOGUE } from '../../../src/content/catalogue';
import { duelOf, endTurn, foe, foeHp, play } from '../../support/duel';

/** Plays these cards, all free to play, at the first of two enemies. */
function playWith(relic: string, cards: string[], foes = [foe(100), foe(100)]) {
  const duel = duelOf(cards, foes, { relics: [relic], hp: 50 });
  duel.state.piles.energy = 10;
  for (const card of cards) play(duel, card);
  return duel;
}

it.each([
  ['venom_vial', ['Stab', 'Parry', 'Stab'], { foes: [{ statuses: { poison: 2 } }, {}] }],
  ['war_drum', Array(5).fill('Stab'), { piles: { energy: 6 } }],
  ['bramble_crown', [], { hero: { statuses: { thorns: 3 } } }],
  ['tortoise_charm', ['Stab', 'Slow'], { hero: { block: 2 } }],
  ['hawk_feather', Array(3).fill('Parry'), { hero: { statuses: { focus: 1 } } }],
  ['shield_spike', ['Stab', 'Parry', 'MagicClaw'], { foes: [{ hp: 85 }, { hp: 100 }] }],
  ['hex_doll', ['Parry', 'Stab'], { foes: [{ hp: 91 }, { statuses: { vulnerable: 1 } }] }],
])('%s acts on the cards played', (relic, cards, state) => {
  expect(playWith(relic, cards).state).toMatchObject(state);
});

it('echo_bell hurts someone for each skill', () => {
  expect(foeHp(playWith('echo_bell', ['Parry', 'Parry'], [foe(100)]))).toEqual([94]);
});

it('vampire_tooth heals on every sixth kill', () => {
  const hpAfter = (kills: 5 | 6) => {
    const foes = [...Array(6).fill(foe(6)), foe(9)];
    const duel = playWith('vampire_tooth', Array(5).fill('Stab'), foes);
    endTurn(duel);
    if (kills === 6) play(duel, 'Stab');
    return duel.state.hero.hp;
  };
  expect([hpAfter(5), hpAfter(6)]).toEqual([50, 52]);
});

it('plague_mask strengthens poison and spreads it from the dead', () => {
  const duel = playWith('plague_mask', ['PoisonBreath'], [foe(5), foe(20)]);
  endTurn(duel);
  expect(foeHp(duel)).toEqual([0, 18]);
});

it('smoke_pouch dodges a blow in every third turn', () => {
  const duel = playWith('smoke_pouch', [], [foe(9, [attack(5)])]);
  const hpByTurn = [1, 2, 3, 4].map(() => {
    endTurn(duel);
    return duel.state.hero.hp;
  });
  expect(hpByTurn).toEqual([45, 40, 40, 35]);
});

it('cursed_hourglass trades safety for energy', () => {
  const duel = playWith('cursed_hourglass', [], [foe(9, [attack(10)])]);
  endTurn(duel);
  expect(duel.state).toMatchObject({ hero: { hp: 38 }, piles: { energy: 4 } });
});

it('leaves out relics of the field, and any that no longer exist', () => {
  const fieldOnly = Object.values(CATALOGUE.relics).find((relic) => !relic.worksInDuels)!;
  const relics = [fieldOnly.id, 'constructor', 'war_drum'];
  expect(duelOf([], undefined, { relics }).state.relics).toEqual(['war_drum']);
});
