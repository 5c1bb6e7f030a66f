import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import type { EnemyDef } from '../../../src/rules/battle/definitions';
import { rerollTerms } from '../../../src/rules/battle/orders/shopOrders';
import { applyCommand, refusalOf } from '../../../src/rules/battle/simulation';
import { summaryOf } from '../../../src/rules/battle/summary';
import { tileAt, type Tile } from '../../../src/rules/core/geometry';
import { hashOf } from '../../../src/rules/core/hash';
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

/** The hits of a hero's first attack on enemies standing on these tiles. */
function firstHits(kind: string, tiles: Tile[], enemy: Partial<EnemyDef> = {}) {
  const battle = battleOf(
    {
      heroes: [heroEntry(kind, tile(10, 11), [], 10)],
      waves: [wave([{ enemyId: 'dummy', count: tiles.length, interval: 0 }])],
    },
    { enemies: [dummy({ detectRange: 0, ...enemy })] },
  );
  const hero = battle.state.heroes[0]!;
  engage(battle, ...tiles);
  const hits = only(run(battle, 90), 'damaged').filter(({ sourceId }) => sourceId === hero.id);
  return { attack: hero.stats.attack, hits: hits.filter(({ tick }) => tick === hits[0]!.tick) };
}

test('a hero reaches the corners of its square and nothing beyond', () => {
  expect(firstHits('dwarf:warrior', [tile(12, 13)]).hits).toHaveLength(1);
  expect(firstHits('dwarf:warrior', [tile(13, 11)]).hits).toHaveLength(0);
  expect(firstHits('dwarf:assassin', [tile(12, 11)]).hits).toHaveLength(0);
});

test('a magician hits a group with magic, and a warrior one enemy with steel', () => {
  const group = [tile(8, 11), tile(8, 12)];
  const magic = firstHits('human:magician', group, { armour: 50 });
  const steel = firstHits('human:warrior', group, { armour: 50 });
  expect(magic.hits.map(({ amount }) => amount)).toEqual([magic.attack, magic.attack]);
  expect(steel.hits.map(({ amount }) => amount)).toEqual([Math.floor(steel.attack / 2)]);
});

test('an elf hits harder for each enemy in range', () => {
  const { attack, hits } = firstHits('elf:warrior', [tile(8, 11), tile(8, 13), tile(12, 9)]);
  const each = CATALOGUE.races.elf!.passive.modifiers!.attackPerFoe!;
  expect(hits[0]!.amount).toBe(Math.floor((attack * (100 + 3 * each)) / 100));
});

test('a dwarf hits bosses harder, and only them', () => {
  const plain = firstHits('dwarf:warrior', [tile(8, 11)]);
  const bonus = CATALOGUE.races.dwarf!.passive.modifiers!.bossDamage!;
  expect(plain.hits[0]!.amount).toBe(plain.attack);
  expect(firstHits('dwarf:warrior', [tile(8, 11)], { boss: true }).hits[0]!.amount).toBe(
    Math.floor((plain.attack * (100 + bonus)) / 100),
  );
});

test.each([
  [5, 5],
  [32, 30],
])('a demon that kills %i gains %i stacks of attack, for that battle', (count, stacks) => {
  const heroes = [heroEntry('demon:warrior', tile(3, 11), [], 20)];
  const battle = battleOf(
    { heroes, waves: [wave([{ enemyId: 'dummy', count }])] },
    { enemies: [dummy({ hp: 1 })] },
  );
  const demon = battle.state.heroes[0]!;
  const before = demon.stats.attack;
  order(battle, { type: 'callWave' });
  run(battle, 3000);
  expect(demon.buffs).toMatchObject([{ stacks }]);
  expect(demon.stats.attack).toBeGreaterThan(before);
  expect(summaryOf(battle).heroes).toEqual([heroes[0]!.hero]);
});

test('the killer gains all the EXP, other standing heroes a share, and the downed none', () => {
  const down = heroEntry('dwarf:archer', tile(22, 9));
  const heroes = [
    heroEntry('human:warrior', tile(3, 11)),
    heroEntry('elf:archer', tile(22, 11)),
    { ...down, hero: { ...down.hero, is_dead: true } },
  ];
  const battle = battleOf(
    { heroes, waves: [wave([{ enemyId: 'dummy' }])] },
    { enemies: [dummy({ hp: 1, exp: 20 })] },
  );
  order(battle, { type: 'callWave' });
  run(battle, 100);
  const share = (20 * CATALOGUE.heroTuning.assistExp) / 100;
  expect(summaryOf(battle).heroes.map((hero) => hero.current_exp)).toEqual([20, share, 0]);
  expect(tileAt(battle.state.heroes[2]!)).toEqual(tile(22, 9));
});

test.each([
  ['stays down', {}, 0],
  ['returns after the delay', LANES, 1],
])('a downed hero takes no orders and %s', (_, mode, returns) => {
  const heroes = [heroEntry('human:warrior', tile(2, 11)), heroEntry('elf:archer', tile(30, 3))];
  const battle = battleOf(
    { ...mode, heroes, waves: [wave([{ enemyId: 'dummy' }])] },
    { enemies: [dummy({ damage: 999 })] },
  );
  const hero = battle.state.heroes[0]!;
  order(battle, { type: 'callWave' });
  run(battle, 60, () => hero.hp === 0);
  expect(refusalOf(battle, { type: 'move', unitId: hero.id, tile: tile(5, 5) })).toBe('heroDown');
  expect(only(run(battle, 299), 'attacked')).toEqual([]);
  expect(only(run(battle, 1), 'heroReturned')).toHaveLength(returns);
});

test('buying equips the hero, sends the old item to the inventory and refills the slot', () => {
  const battle = battleOf({ gold: 1000 });
  const { state } = battle;
  const buy = { type: 'buy', unitId: state.heroes[0]!.id, itemType: 'WEAPON' } as const;
  const first = CATALOGUE.items[state.shop!.offers.WEAPON]!;
  order(battle, buy);
  const second = CATALOGUE.items[state.shop!.offers.WEAPON]!;
  order(battle, buy);
  expect(second).not.toBe(first);
  expect(state.heroes[0]!.hero.equipment.WEAPON).toEqual({
    item_id: second.id,
    upgrade_level: 0,
    paid: second.price,
  });
  expect(state).toMatchObject({
    gold: 1000 - first.price - second.price,
    inventory: [{ item_id: first.id }],
  });
});

test('five rerolls are free, then they cost 10, 20, 30; without the gold nothing changes', () => {
  const battle = battleOf({ gold: 65 });
  const costs = Array.from(
    { length: 8 },
    () => only(order(battle, { type: 'reroll' }), 'rerolled')[0]!.cost,
  );
  expect(costs).toEqual([0, 0, 0, 0, 0, 10, 20, 30]);
  expect(rerollTerms(battle)).toEqual({ free: 0, cost: 40 });
  const before = hashOf(battle.state);
  expect(applyCommand(battle, { type: 'reroll' })).toEqual({ ok: false, reason: 'notEnoughGold' });
  expect(
    applyCommand(battle, { type: 'buy', unitId: battle.state.heroes[0]!.id, itemType: 'BOOTS' }).ok,
  ).toBe(false);
  expect(hashOf(battle.state)).toBe(before);
});
