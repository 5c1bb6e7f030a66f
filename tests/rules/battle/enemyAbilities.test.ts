import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { ticksOf } from '../../../src/rules/battle/clock';
import { covers } from '../../../src/rules/battle/combat/areas';
import type { EnemyDef } from '../../../src/rules/battle/definitions';
import type { BattleSetup } from '../../../src/rules/battle/setup';
import { centreOf, type Tile } from '../../../src/rules/core/geometry';
import {
  battleOf,
  dummy,
  engage,
  heroEntry,
  only,
  order,
  run,
  tile,
  wave,
  type Stamped,
} from '../../support/battle';

const FAR_AWAY = tile(38, 1);

/** A shipped enemy that stays where it is put and outlasts the test. */
function sturdy(id: string, own: Partial<EnemyDef> = {}): EnemyDef {
  return { ...CATALOGUE.enemies[id]!, hp: 100_000, speed: 0, ...own };
}

function warrior(at: Tile) {
  return heroEntry('human:warrior', at, [], 30);
}

function archer(at: Tile) {
  return heroEntry('elf:archer', at, [], 30);
}

function meet(own: Partial<BattleSetup>, ...placed: [EnemyDef, Tile][]) {
  const enemies = placed.map(([def]) => def);
  const waves = [wave(enemies.map(({ id }) => ({ enemyId: id })))];
  const battle = battleOf({ waves, ...own }, { enemies });
  const foes = engage(battle, ...placed.map(([, at]) => at));
  return { battle, foes, foe: foes[0]!, hero: battle.state.heroes[0]! };
}

function hitsBy(log: Stamped[], { id }: { id: number }, kind = 'attack') {
  return only(log, 'damaged').filter((hit) => hit.sourceId === id && hit.kind === kind);
}

test('a cutpurse takes gold with every stab, until the purse is empty', () => {
  const own = { gold: 5, heroes: [warrior(tile(10, 5))] };
  const { battle, foe } = meet(own, [sturdy('cutpurse', { speed: 60 }), tile(9, 5)]);
  const log = run(battle, ticksOf(10));
  expect(hitsBy(log, foe).length).toBeGreaterThan(3);
  expect(only(log, 'robbed').map(({ amount }) => amount)).toEqual([2, 2, 1]);
  expect(battle.state.gold).toBe(0);
});

test('a rime hog that is struck pricks the hero beside it, but not the archer', () => {
  const heroes = [warrior(tile(10, 5)), archer(tile(7, 5))];
  const { battle, foe, hero } = meet({ heroes }, [sturdy('rime_hog'), tile(9, 5)]);
  const log = run(battle, ticksOf(5));
  expect(hitsBy(log, battle.state.heroes[1]!)).not.toEqual([]);
  const pricked = hitsBy(log, foe, 'effect').map(({ targetId }) => targetId);
  expect(new Set(pricked)).toEqual(new Set([hero.id]));
});

test('a mirage fox takes the first attack and dodges the next two', () => {
  const own = { heroes: [archer(tile(12, 5))] };
  const { battle, foe } = meet(own, [sturdy('mirage_fox'), tile(10, 5)]);
  const outcomes = run(battle, ticksOf(8))
    .filter(
      (event) => (event.type === 'damaged' || event.type === 'dodged') && event.targetId === foe.id,
    )
    .map(({ type }) => type);
  expect(outcomes.slice(0, 4)).toEqual(['damaged', 'dodged', 'dodged', 'damaged']);
});

describe('a bone herald', () => {
  const brute = dummy({ damage: 20, attackRange: 40 });
  const heroes = [warrior(tile(10, 5))];

  test('makes those near it hit harder', () => {
    function lastBlow(heraldAt: Tile) {
      const herald = sturdy('bone_herald');
      const { battle, foe } = meet({ heroes }, [brute, tile(9, 5)], [herald, heraldAt]);
      return hitsBy(run(battle, ticksOf(4)), foe).at(-1)!.amount;
    }
    expect(lastBlow(tile(7, 5))).toBeGreaterThan(lastBlow(FAR_AWAY));
  });

  test('stuns them as it falls', () => {
    const herald = sturdy('bone_herald', { hp: 1 });
    const { battle, foe, foes } = meet({ heroes }, [brute, tile(9, 5)], [herald, tile(11, 5)]);
    run(battle, ticksOf(5), () => foes[1]!.hp === 0);
    const attacksOver = (seconds: number) =>
      only(run(battle, ticksOf(seconds)), 'attacked').filter(({ unitId }) => unitId === foe.id);
    expect(attacksOver(2)).toEqual([]);
    expect(attacksOver(2)).not.toEqual([]);
  });
});

test('a frost hag stops the nearest tower for a while, and no other', () => {
  const own = { gold: 1000, heroes: [warrior(FAR_AWAY)] };
  const { battle } = meet(own, [sturdy('frost_hag'), tile(9, 9)]);
  for (const slot of [0, 1]) order(battle, { type: 'build', slot, towerId: 'archer_1' });
  const [near, far] = battle.state.towers;
  const shooters = (ticks: number) =>
    new Set(only(run(battle, ticks), 'attacked').map(({ unitId }) => unitId));
  run(battle, ticksOf(7), () => near!.stunnedUntil > battle.state.tick);
  expect(shooters(ticksOf(3.9))).toEqual(new Set([far!.id]));
  expect(shooters(ticksOf(1.5))).toContain(near!.id);
});

test.each([
  ['stays', tile(10, 5), 1],
  ['steps aside', tile(10, 3), 0],
])('a bombardier bombs the marked ground: a hero who %s', (_, to, hits) => {
  const own = { heroes: [warrior(tile(10, 5))] };
  const { battle, foe, hero } = meet(own, [sturdy('bombardier'), tile(6, 5)]);
  run(battle, ticksOf(6), () => battle.state.areas.length > 0);
  expect(covers(battle.state.areas[0]!, hero)).toBe(true);
  order(battle, { type: 'move', unitId: hero.id, tile: to });
  expect(hitsBy(run(battle, ticksOf(3)), foe, 'effect')).toHaveLength(hits);
});

test('a magma snail leaves ground behind it that burns a hero who steps there', () => {
  const own = { heroes: [warrior(tile(6, 9))] };
  const { battle, foe, hero } = meet(own, [sturdy('magma_snail', { speed: 26 }), tile(5, 11)]);
  expect(hitsBy(run(battle, ticksOf(6)), foe, 'effect')).toEqual([]);
  const trail = [5, 6, 7, 8, 9].map((column) => tile(column, 11));
  const burning = trail.find((at) => battle.state.areas.some((area) => covers(area, centreOf(at))));
  order(battle, { type: 'move', unitId: hero.id, tile: burning! });
  expect(hitsBy(run(battle, ticksOf(3)), foe, 'effect')).not.toEqual([]);
});

test('a hero under the stare of a gazer takes more from other enemies', () => {
  function lastBlow(gazerAt: Tile) {
    const { battle, foe } = meet(
      { heroes: [warrior(tile(10, 5))] },
      [dummy({ damage: 20, attackRange: 40 }), tile(9, 5)],
      [sturdy('gazer'), gazerAt],
    );
    return hitsBy(run(battle, ticksOf(4)), foe).at(-1)!.amount;
  }
  expect(lastBlow(tile(13, 5))).toBeGreaterThan(lastBlow(FAR_AWAY));
});

describe('a firebird', () => {
  function shootDown(eggHp: number) {
    const enemies = [sturdy('firebird', { hp: 1 }), sturdy('firebird_egg', { hp: eggHp })];
    const waves = [wave([{ enemyId: 'firebird' }])];
    const battle = battleOf({ heroes: [archer(tile(12, 5))], waves }, { enemies });
    engage(battle, tile(11, 5));
    return run(battle, ticksOf(12));
  }

  test('rises once from an egg that is left whole, so sparing it cannot hold a wave open', () => {
    const log = shootDown(100_000);
    const spawned = only(log, 'spawned').map(({ enemyId }) => enemyId);
    expect(spawned).toEqual(['firebird_egg', 'firebird']);
    expect(only(log, 'enemyKilled').filter(({ gold }) => gold > 0)).toHaveLength(1);
    expect(only(log, 'waveCleared')).toHaveLength(1);
  });

  test('is gone for good once its egg is broken', () => {
    const log = shootDown(1);
    expect(only(log, 'spawned').map(({ enemyId }) => enemyId)).toEqual(['firebird_egg']);
    expect(only(log, 'waveCleared')).toHaveLength(1);
  });
});
