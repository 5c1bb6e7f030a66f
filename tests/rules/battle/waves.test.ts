import { expect, test } from 'vitest';
import { earlyCallOf } from '../../../src/rules/battle/orders/waveOrders';
import { refusalOf } from '../../../src/rules/battle/simulation';
import { summaryOf } from '../../../src/rules/battle/summary';
import { previewOf } from '../../../src/rules/battle/waves/schedule';
import { roundTicksLeft } from '../../../src/rules/battle/waves/waves';
import {
  battleOf,
  dummy,
  engage,
  heroEntry,
  LANES,
  only,
  order,
  run,
  tile,
  wave,
} from '../../support/battle';

const FRAIL = dummy({ id: 'frail', hp: 1, gold: 4, exp: 4 });
const AT_THE_PORTAL = [heroEntry('human:warrior', tile(3, 11))];

function twoEasyWaves() {
  const waves = [wave([{ enemyId: 'frail' }]), wave([{ enemyId: 'frail' }], { index: 1 })];
  return battleOf({ heroes: AT_THE_PORTAL, waves }, { enemies: [FRAIL] });
}

test('nothing happens until the player starts, and starting pays nothing', () => {
  const battle = battleOf();
  expect(run(battle, 3000)).toEqual([]);
  order(battle, { type: 'callWave' });
  expect(battle.state).toMatchObject({ phase: 'waveRunning', gold: 0 });
});

test.each([{}, LANES])('spawns match their data to the tick', (mode) => {
  const entries = [
    { enemyId: 'dummy', count: 3, interval: 0.5, delay: 1 },
    { enemyId: 'goblin', count: 2, interval: 0, delay: 0, lane: 1 },
    { enemyId: 'orc', count: 2, interval: 2.1, delay: 0.2 },
  ];
  const battle = battleOf({ ...mode, waves: [wave(entries)] });
  run(battle, 7);
  order(battle, { type: 'callWave' });
  const spawns = only(run(battle, 200), 'spawned').map(({ tick, enemyId, lane }) => [
    tick - 7,
    enemyId,
    lane,
  ]);
  expect(spawns).toEqual([
    [0, 'goblin', 1],
    [0, 'goblin', 1],
    [6, 'orc', 0],
    [30, 'dummy', 0],
    [45, 'dummy', 0],
    [60, 'dummy', 0],
    [69, 'orc', 0],
  ]);
  expect(previewOf(wave(entries), 0)).toEqual([
    { enemyId: 'dummy', count: 3 },
    { enemyId: 'orc', count: 2 },
  ]);
});

test('a battle goes wave, break, wave, result, and the break lasts as long as it says', () => {
  const battle = twoEasyWaves();
  order(battle, { type: 'callWave' });
  const changes = only(run(battle, 2000), 'phaseChanged');
  expect(changes.map(({ phase }) => phase)).toEqual(['waveBreak', 'waveRunning', 'result']);
  expect(changes[1]!.tick - changes[0]!.tick - 1).toBe(15 * 30);
  expect(summaryOf(battle)).toMatchObject({
    victory: true,
    gold: 8,
    kpi: { GoldIncomePerWave: [4, 4] },
  });
  expect(refusalOf(battle, { type: 'reroll' })).toBe('battleOver');
});

test('a wave lasts while offspring live, and they pay nothing', () => {
  const parent = dummy({
    id: 'parent',
    hp: 1,
    gold: 9,
    exp: 9,
    spawnsOnDeath: { enemyId: 'frail', count: 2 },
  });
  const battle = battleOf(
    { heroes: AT_THE_PORTAL, waves: [wave([{ enemyId: 'parent' }])] },
    { enemies: [parent, FRAIL] },
  );
  order(battle, { type: 'callWave' });
  const log = run(battle, 600);
  expect(only(log, 'enemyKilled').map(({ gold }) => gold)).toEqual([9, 0, 0]);
  expect(only(log, 'waveCleared')[0]!.tick).toBe(only(log, 'enemyKilled')[2]!.tick);
  expect(summaryOf(battle).heroes[0]!.current_exp).toBe(9);
});

test('a wave can be called once the last has finished spawning, and pays for the whole break', () => {
  const battle = battleOf({
    waves: [wave([{ enemyId: 'dummy', count: 2 }]), wave([{}], { earlyCallBonus: 7 })],
  });
  order(battle, { type: 'callWave' });
  run(battle, 30);
  expect(refusalOf(battle, { type: 'callWave' })).toBe('stillSpawning');
  run(battle, 1);
  expect(earlyCallOf(battle)).toEqual({ gold: 22, secondsSaved: 15 });
  const turnTicksLeft = Math.max(0, battle.state.turnTicksLeft - 15 * 30);
  order(battle, { type: 'callWave' });
  expect(battle.state).toMatchObject({ gold: 22, turnTicksLeft });
  expect(refusalOf(battle, { type: 'callWave' })).toBe('noMoreWaves');
});

test('a call during the break pays for what is left of it', () => {
  const battle = twoEasyWaves();
  order(battle, { type: 'callWave' });
  run(battle, 600, () => battle.state.phase === 'waveBreak');
  run(battle, 30 * 6);
  expect(roundTicksLeft(battle)).toBe(30 * 9);
  expect(only(order(battle, { type: 'callWave' }), 'calledEarly')).toMatchObject([{ gold: 9 + 5 }]);
});

test('enraged enemies break free, ignore heroes, and hit harder and harder', () => {
  const brute = dummy({ speed: 60, damage: 10, attacksPerSecond: 1 });
  const battle = battleOf(
    {
      heroes: [heroEntry('dwarf:warrior', tile(18, 9), [], 20)],
      waves: [wave([{ enemyId: 'dummy' }])],
      pacing: { breakSeconds: 5, enrageSeconds: 4, bossEnrageSeconds: 9 },
    },
    { enemies: [brute] },
  );
  const [enemy] = engage(battle, tile(17, 9));
  run(battle, 60);
  expect(enemy!.state).toBe('blocked');
  const log = run(battle, 3000);
  const blows = only(log, 'baseHurt').map(({ amount }) => amount);
  expect(only(log, 'waveEnraged')).toMatchObject([{ tick: 120 }]);
  expect(blows[10]).toBeGreaterThan(blows[0]!);
  expect(battle.state.result).toEqual({ victory: false, reason: 'wagon_destroyed' });
});

test.each([
  ['wagon_destroyed', tile(18, 11), tile(30, 3), 1],
  ['party_wiped', tile(9, 11), tile(10, 11), 500],
])('a loss (%s) wins a tie with victory', (reason, bombAt, heroAt, health) => {
  const bomb = dummy({
    damage: 999,
    perks: { triggers: [{ on: 'hit', effects: [{ op: 'perish' }] }] },
    attackRange: 40,
  });
  const battle = battleOf(
    {
      heroes: [heroEntry('human:warrior', heroAt)],
      waves: [wave([{ enemyId: 'dummy' }])],
      objective: { kind: 'wagon', health, maxHealth: 500 },
    },
    { enemies: [bomb] },
  );
  const [enemy] = engage(battle, bombAt);
  run(battle, 60);
  expect(enemy!.state).toBe('dead');
  expect(battle.state.result).toEqual({ victory: false, reason });
});

test('on lanes an enemy keeps to its lane, and takes lives at the exit', () => {
  const runner = dummy({ speed: 120, baseDamage: 12 });
  const heroes = [heroEntry('human:warrior', tile(10, 14))];
  const battle = battleOf(
    { ...LANES, heroes, waves: [wave([{ enemyId: 'dummy', count: 2 }])] },
    { enemies: [runner] },
  );
  const [first] = engage(battle);
  const { y } = first!;
  const log = run(battle, 600);
  expect(first!.y).toBe(y);
  expect(only(log, 'baseHurt').map(({ amount }) => amount)).toEqual([12, 8]);
  expect(summaryOf(battle)).toMatchObject({
    reason: 'no_lives',
    kpi: { EnemyLeakCountByType: { dummy: 2 } },
  });
});
