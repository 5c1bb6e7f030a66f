import { expect, test } from 'vitest';
import type { Battle } from '../../../src/rules/battle/battle';
import { summaryOf } from '../../../src/rules/battle/summary';
import type { Trigger } from '../../../src/rules/effects/vocabulary';
import { battleOf, engage, heroEntry, only, order, run, tile, wave } from '../../support/battle';

const COIN = { op: 'gold', amount: 1 } as const;

function sparring(trigger: Trigger, relicCounters = {}) {
  const battle = battleOf({
    heroes: [heroEntry('human:warrior', tile(10, 11)), heroEntry('elf:archer', tile(30, 3))],
    waves: [wave([{ enemyId: 'dummy' }])],
    boons: [{ origin: { kind: 'relic', id: 'boon' }, perks: { triggers: [trigger] } }],
    relicCounters,
  });
  engage(battle, tile(8, 11));
  return battle;
}

function landBlows(battle: Battle, count: number) {
  for (let landed = 0; landed < count;) landed += only(run(battle, 1), 'damaged').length;
}

test('a trigger with a count fires on every nth time, and the count carries into the next battle', () => {
  const trigger: Trigger = { on: 'hit', every: 3, effects: [COIN] };
  const first = sparring(trigger);
  landBlows(first, 8);
  expect(first.state.gold).toBe(2);
  order(first, { type: 'giveUp' });

  const second = sparring(trigger, summaryOf(first).relic_counters);
  landBlows(second, 1);
  expect(second.state.gold).toBe(1);
});

test('a trigger with a cooldown waits it out', () => {
  const battle = sparring({ on: 'hit', cooldown: 5, effects: [COIN] });
  run(battle, 30 * 10);
  expect(battle.state.gold).toBe(2);
});

test.each([1, 2, 3])(
  'a cooldown of %i s never ends early, wherever in a second it began',
  (cooldown) => {
    const battle = sparring({ on: 'hit', cooldown, effects: [COIN] });
    const ticks = only(run(battle, 30 * 20), 'triggered')
      .filter(({ origin }) => origin.id === 'boon')
      .map(({ tick }) => tick);
    const gaps = ticks.slice(1).map((tick, index) => tick - ticks[index]!);
    expect(gaps.length).toBeGreaterThan(3);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(cooldown * 30);
  },
);

test('a relic hears what happens to the whole party once, not once for each hero', () => {
  expect(sparring({ on: 'waveStart', effects: [COIN] }).state.gold).toBe(1);
});

test('a trigger that sets itself off comes to an end', () => {
  const battle = sparring({ on: 'hit', effects: [{ op: 'attack', amount: 1, hits: 2 }] });
  // The blow itself, then four links that each double.
  expect(only(run(battle, 45), 'damaged')).toHaveLength(1 + 2 + 4 + 8 + 16);
});
