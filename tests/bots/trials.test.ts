import { describe, expect, it } from 'vitest';
import { buildOf } from '../../src/bots/duel/build';
import { cardWorth } from '../../src/bots/duel/cardWorth';
import { planTurn } from '../../src/bots/duel/planTurn';
import type { Bot } from '../../src/bots/bot';
import { playDuel } from '../../src/bots/duel/playDuel';
import { playTrials } from '../../src/bots/trials/playTrials';
import { attack } from '../../src/content/cards/operations';
import { CATALOGUE } from '../../src/content/catalogue';
import { faceOf } from '../../src/rules/cards/card';
import { sumOf } from '../../src/rules/core/numbers';
import { streamOf } from '../../src/rules/core/random';
import { jobTrialOf } from '../../src/rules/duel/definitions';
import { command, duelOf, duelSetup, foe } from '../support/duel';

function climb(classId: string, bot: Bot, runs: number) {
  return Array.from({ length: runs }, (_, run) =>
    playTrials(CATALOGUE, { seed: `seed ${run}`, classId, bot }),
  );
}

describe.each(Object.values(CATALOGUE.classes))(
  'as the $id',
  ({ id, startingDeck, startingHp }) => {
    it('the idle bot loses its first duel', () => {
      expect(climb(id, 'idle', 3).map(({ duelsWon }) => duelsWon)).toEqual([0, 0, 0]);
    });

    it('random runs come to an end, and it is a defeat', () => {
      expect(climb(id, 'random', 10).filter(({ won }) => won)).toEqual([]);
    });

    it('the skilled bot gets past the first elite', () => {
      const furthest = Math.max(...climb(id, 'skilled', 2).map(({ duelsWon }) => duelsWon));
      expect(furthest).toBeGreaterThanOrEqual(5);
    });

    it('the skilled bot beats its master with a small, upgraded deck, in four turns or more', () => {
      const deck = [0, 1, 2, 5, 6, 9].map((index) => `${startingDeck[index]}+`);
      const setup = duelSetup(deck, {
        encounterId: jobTrialOf(CATALOGUE, id).id,
        hero: { name: null, race_id: 'human', class_id: id, job_id: null },
        hp: startingHp,
        maxHp: startingHp,
      });
      const { result, turn } = playDuel(CATALOGUE, setup, 'skilled').state;
      expect([result, turn >= 4]).toEqual(['won', true]);
    });
  },
);

it('plays the same run from the same seed', () => {
  expect(climb('archer', 'random', 2)).toEqual(climb('archer', 'random', 2));
});

it('counts the rewards that it was offered, and those that it took', () => {
  const { offered, taken, run } = climb('warrior', 'skilled', 1)[0]!;
  const cardRewards = Math.min(9, run.duels_won);
  const relicRewards = run.relics.filter((id) => taken[id]).length;
  const traits = run.renown.deeds.map(({ trait_id }) => `trait:${trait_id}`);
  const choices = cardRewards + relicRewards + traits.length;
  expect(sumOf(Object.values(offered), Number)).toBe(choices * 3);
  expect(Object.keys(taken).filter((key) => key.startsWith('trait:'))).toEqual(traits);
  expect(Object.keys(offered)).toEqual(expect.arrayContaining(Object.keys(taken)));
});

describe('the skilled bot', () => {
  it('wants a card more when its deck feeds it', () => {
    const face = (card_id: string) => faceOf(CATALOGUE.cards, { card_id, upgraded: false });
    const worthWith = (card_id: string) =>
      cardWorth(face('Rupture'), buildOf(['Stab', 'Parry', card_id].map(face), []));
    expect(worthWith('PoisonedBlade')).toBeGreaterThan(worthWith('Ambush'));
  });

  it('rehearses without touching the duel', () => {
    const duel = duelOf(['ElementAmp', 'Slow', 'PoisonBreath', 'Haste', 'Stab', 'Parry']);
    const before = structuredClone(duel.state);
    planTurn(duel, streamOf('bot'));
    expect(duel.state).toEqual(before);
  });

  it('kills the enemy that would kill it', () => {
    const duel = duelOf(
      ['EnergyBolt', 'EnergyBolt', 'MagicGuard'],
      [foe(6), foe(12, [attack(99)])],
    );
    for (const play of planTurn(duel, streamOf('bot'))) command(duel, play);
    expect(duel.state.foes[1]!.hp).toBe(0);
  });

  it('cannot see the order of the draw pile', () => {
    const duel = duelOf([
      'Haste',
      'Haste',
      'Steal',
      'Steal',
      'Snipe',
      'Stab',
      'Parry',
      'Slow',
      'Heal',
    ]);
    const plan = planTurn(duel, streamOf('bot'));
    duel.state.piles.draw.reverse();
    expect(planTurn(duel, streamOf('bot'))).toEqual(plan);
  });
});
