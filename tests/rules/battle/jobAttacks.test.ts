import { expect, it } from 'vitest';
import { battleOf, engage, heroEntry, only, order, run, tile, wave } from '../../support/battle';

const SECONDS_5 = 150;

/** A hero with one enemy before it, one behind that, and one to its other side. */
function skirmish(classId: string, jobId: string | null, deck: string[] = []) {
  const entry = heroEntry(`human:${classId}`, tile(23, 14), deck);
  entry.hero.job_id = jobId;
  const battle = battleOf({
    heroes: [entry],
    waves: [wave(Array(3).fill({ enemyId: 'dummy' }))],
    cards: { tactics: [], relicPool: [] },
  });
  const foes = engage(battle, tile(24, 14), tile(26, 14), tile(21, 14));
  return { battle, foes, hero: battle.state.heroes[0]! };
}

it.each([
  ['warrior', null, [true, false, false]],
  ['warrior', 'spearman', [true, true, false]],
  ['archer', 'sniper', [true, true, false]],
  ['archer', 'hunter', [true, false, true]],
])('decides whom a %s with the job %s hits', (classId, jobId, expected) => {
  const { battle, foes } = skirmish(classId, jobId);
  run(battle, SECONDS_5);
  expect(foes.map(({ hp, maxHp }) => hp < maxHp)).toEqual(expected);
});

it('gives a page block for every third swing', () => {
  const { battle } = skirmish('warrior', 'page');
  const events = run(battle, 2 * SECONDS_5);
  const swings = only(events, 'swung');
  expect(swings[0]).toMatchObject({ look: 'smite' });
  expect(only(events, 'blockGained')).toHaveLength(Math.floor(swings.length / 3));
});

it('does not count the hits of a card as basic attacks', () => {
  const { battle, foes, hero } = skirmish('warrior', 'page', ['Mincer']);
  const pileCardId = battle.state.piles.hand[0]!.id;
  order(battle, { type: 'playCard', pileCardId, targetId: foes[0]!.id });
  expect(foes[0]!.hp).toBeLessThan(foes[0]!.maxHp);
  expect(hero.block).toBe(0);
});
