import { describe, expect, it } from 'vitest';
import { attack, damage } from '../../../src/content/cards/operations';
import { CATALOGUE } from '../../../src/content/catalogue';
import * as trick from '../../../src/content/duels/tricks';
import { DUEL_FOES } from '../../../src/content/enemies/enemies';
import { faceOf } from '../../../src/rules/cards/card';
import { intentsOf } from '../../../src/rules/duel/previews';
import type { Trick } from '../../../src/rules/duel/trickDefinitions';
import { duelOf, endTurn, foe, foeHp, play } from '../../support/duel';

const BOLTS = Array<string>(8).fill('EnergyBolt');
const against = (...tricks: Trick[]) => duelOf(BOLTS, [{ ...foe(100, [attack(5)]), tricks }]);

describe('an enemy’s trick', () => {
  it.each([
    [trick.sleeps(3), 82, 'attack'],
    [trick.flies(2), 94, 'reeling'],
    [trick.flies(3), 94, 'attack'],
    [trick.plated(4), 96, 'attack'],
    [trick.composed(8), 92, 'attack'],
    [trick.staggers(12), 88, 'reeling'],
  ])('%j leaves %i HP after two bolts, and its intent is %s', (own, hp, intent) => {
    const duel = against(own);
    play(duel, 'EnergyBolt');
    play(duel, 'EnergyBolt');
    expect([foeHp(duel), intentsOf(duel)[0]!.parts[0]!.kind]).toEqual([[hp], intent]);
    endTurn(duel);
    expect(duel.state.hero.hp).toBe(intent === 'attack' ? 65 : 70);
  });

  it.each([
    [trick.sleeps(2), [70, 70, 65]],
    [trick.fuse(2, attack(20)), [65, 45, 40]],
  ])('%j runs out as the turns pass', (own, expected) => {
    const duel = against(own);
    const hps = expected.map(() => {
      endTurn(duel);
      return duel.state.hero.hp;
    });
    expect(hps).toEqual(expected);
  });

  it('can answer two cards of a kind in a row', () => {
    const duel = against(trick.grudge('repeat', damage(4)));
    play(duel, 'EnergyBolt');
    play(duel, 'EnergyBolt');
    expect(duel.state.hero.hp).toBe(66);
  });
});

it('brings in summons that wait a turn, and that leave with their summoner', () => {
  const summoner = foe(6, [{ op: 'summon', enemyId: 'foe1', count: 5 }]);
  const duel = duelOf(BOLTS, [summoner, foe(50, [attack(1)])]);
  endTurn(duel);
  expect([foeHp(duel), duel.state.hero.hp]).toEqual([[50, 50, 6, 50], 69]);
  play(duel, 'EnergyBolt', 1);
  expect(foeHp(duel)).toEqual([0, 0, 0, 50]);
});

it.each(['snatch', 'devour', 'tax'] as const)('undoes a %s when the enemy dies', (how) => {
  const meddler = { ...foe(6, [trick.meddle(how, 2)]), perks: { triggers: [trick.GIVES_BACK] } };
  const duel = duelOf(BOLTS, [meddler, foe(50)]);
  const costs = () => {
    const { draw, hand, spent, discard } = duel.state.piles;
    return [...draw, ...hand, ...spent, ...discard].map(
      (card) => faceOf(CATALOGUE.cards, card).cost,
    );
  };
  endTurn(duel);
  expect(costs().toSorted().join('')).toBe(how === 'tax' ? '11111122' : '111111');
  play(duel, 'EnergyBolt', 1);
  expect(costs().join('')).toBe('11111111');
});

it('has a duel form for every enemy that is not a fixture', () => {
  const fighters = Object.values(CATALOGUE.enemies).filter(({ role }) => role !== 'fixture');
  expect(fighters.length).toBeGreaterThanOrEqual(54);
  expect(DUEL_FOES.map(({ id }) => id)).toEqual(
    expect.arrayContaining(fighters.map(({ id }) => id)),
  );
});
