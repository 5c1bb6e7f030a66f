import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { enemyView, heroView, shopView } from '../../src/play/battle/views/unitViews';
import type { Battle } from '../../src/rules/battle/battle';
import { rangeSquareOf } from '../../src/rules/battle/combat/targeting';
import type { BattleSetup } from '../../src/rules/battle/setup';
import { applyCommand, createBattle } from '../../src/rules/battle/simulation';
import { placeAt } from '../../src/rules/battle/units';
import { centreOf, distance, TILE_UNITS } from '../../src/rules/core/geometry';
import { sumOf } from '../../src/rules/core/numbers';
import { pickOne, pickSome, rollBetween, streamOf } from '../../src/rules/core/random';
import { MODIFIER_NAMES } from '../../src/rules/effects/modifiers';
import { createItem } from '../../src/rules/heroes/equipment';
import { changesBetween, heroFiguresOf } from '../../src/rules/heroes/figures';
import { STAT_MODIFIERS, statsOf, statsUnder } from '../../src/rules/heroes/stats';
import {
  battleOf,
  deckOf,
  dummy,
  engage,
  heroEntry,
  only,
  order,
  PLAIN,
  run,
  setupOf,
  tile,
  wave,
} from '../support/battle';

const ITEMS = Object.values(CATALOGUE.items);
const RELICS = Object.keys(CATALOGUE.relics);
const HOME = tile(12, 11);
const BESIDE = tile(11, 11);
const ONE_DUMMY = [wave([{ enemyId: 'dummy' }])];

const withoutTriggers = (table) =>
  Object.fromEntries(
    Object.values(table).map((def) => [
      def.id,
      { ...def, perks: { modifiers: def.perks.modifiers } },
    ]),
  );

/** Nothing in it changes a figure while it is being measured. */
const STEADY = {
  ...CATALOGUE,
  maps: { plain: PLAIN },
  items: withoutTriggers(CATALOGUE.items),
  relics: withoutTriggers(CATALOGUE.relics),
};

function steadyBattle(own: Partial<BattleSetup>, foe = dummy()): Battle {
  const catalogue = { ...STEADY, enemies: { [foe.id]: foe } };
  return createBattle(catalogue, setupOf({ mapId: 'plain', waves: ONE_DUMMY, ...own }));
}

/** A seeded hero of any race, class and level who wears this item, and some relics. */
function partyWith({ id, type }: (typeof ITEMS)[number], deck: string[] = []) {
  const random = streamOf('shown', id);
  const kind = [CATALOGUE.races, CATALOGUE.classes].map((all) => pickOne(random, Object.keys(all)));
  const entry = heroEntry(kind.join(':'), HOME, deck, rollBetween(random, 1, 30));
  entry.hero.equipment[type] = { ...createItem(id), upgrade_level: rollBetween(random, 0, 3) };
  return { heroes: [entry], relics: pickSome(random, RELICS, 12) };
}

const sheetIn = (battle: Battle) => heroView(battle, battle.state.heroes[0]!.id)!.sheet;
const boon = (modifiers) => [{ origin: { kind: 'relic', id: 'boon' }, perks: { modifiers } }];

/** The attacks a second that these events show, from the first to the last. */
function rateOf(attacks: { tick: number }[]) {
  return (30 * (attacks.length - 1)) / (attacks.at(-1)!.tick - attacks[0]!.tick);
}

describe("a hero's panel", () => {
  test.each(ITEMS)('shows the attack, rate, range and speed of one who wears $id', (item) => {
    const battle = steadyBattle({ ...partyWith(item), boons: boon({ critChance: -100 }) });
    const hero = battle.state.heroes[0]!;
    const [foe] = engage(battle, BESIDE);
    const { figures } = sheetIn(battle);
    const log = run(battle, 900);
    const hits = only(log, 'damaged').filter(({ sourceId }) => sourceId === hero.id);
    const dealt = sumOf(hits, ({ amount }) => amount);
    expect(Math.abs(dealt - figures.attack * hits.length)).toBeLessThan(1.3);
    expect(rateOf(hits)).toBeCloseTo(figures.attacksPerSecond, 2);

    const { left } = rangeSquareOf(hero);
    expect(HOME.column - left).toBe(Math.floor(figures.range / 2));
    const attacksAt = (column: number) => {
      placeAt(foe!, centreOf(tile(column, 11)));
      return only(run(battle, 60), 'attacked').some(({ unitId }) => unitId === hero.id);
    };
    expect([attacksAt(left), attacksAt(left - 1)]).toEqual([true, false]);

    order(battle, { type: 'move', unitId: hero.id, tile: tile(12, 0) });
    run(battle, 30);
    expect(distance(hero, centreOf(HOME)) / TILE_UNITS).toBeCloseTo(figures.moveSpeed, 1);
  });

  test.each(ITEMS)('shows the armour of one who wears $id', (item) => {
    for (const [damageType, figure] of [
      ['physical', 'armour'],
      ['magic', 'magicArmour'],
    ] as const) {
      const battle = steadyBattle(partyWith(item), dummy({ damage: 100, damageType }));
      const hero = battle.state.heroes[0]!;
      engage(battle, BESIDE);
      const passing = 100 - sheetIn(battle).figures[figure];
      const hit = only(run(battle, 40), 'damaged').find(({ targetId }) => targetId === hero.id);
      const taken = 100 + (hero.modifiers.damageTaken ?? 0);
      expect(hit!.amount).toBe(Math.floor((passing * taken) / 100));
    }
  });

  test('shows the attacks a second that a level 15 human assassin makes', () => {
    const battle = steadyBattle({ heroes: [heroEntry('human:assassin', HOME, [], 15)] });
    const { id } = battle.state.heroes[0]!;
    engage(battle, BESIDE);
    const attacks = only(run(battle, 900), 'attacked').filter(({ unitId }) => unitId === id);
    const rates = [sheetIn(battle).figures.attacksPerSecond, rateOf(attacks)];
    for (const rate of rates) expect(Math.abs(rate - 2.025)).toBeLessThan(0.01);
  });

  test.each(ITEMS)('names the source of all that changes a stat, with $id', (item) => {
    const cards = { tactics: deckOf(['FocusFire']), relicPool: [] };
    const deck = pickSome(streamOf(item.id), Object.keys(CATALOGUE.cards), 4);
    const waves = [wave([{ enemyId: 'goblin', count: 6 }])];
    const battle = battleOf({ ...partyWith(item, deck), cards, waves });
    const unit = battle.state.heroes[0]!;
    engage(battle, BESIDE);
    unit.statuses.weak = 1;
    for (let second = 0; second < 12; second += 1) {
      applyCommand(battle, { type: 'playCard', pileCardId: battle.state.piles.hand[0]?.id ?? 0 });
      run(battle, 30);
      const { figures, entries } = sheetIn(battle);
      const innate = CATALOGUE.classes[unit.hero.class_id]!.modifiers;
      const bare = heroFiguresOf(statsUnder(CATALOGUE, unit.hero, innate));
      for (const name of ['str', 'agi', 'int', 'attack', 'armour', 'range'] as const) {
        const named = sumOf(entries, ({ changes }) => changes[name] ?? 0);
        expect(bare[name] + named).toBeCloseTo(figures[name]);
      }
    }
  });
});

describe('a small percent bonus is not rounded away', () => {
  function fight(modifiers, foe = dummy(), count = 1) {
    const heroes = [heroEntry('dwarf:warrior', HOME)];
    const waves = [wave([{ enemyId: 'dummy', count, interval: 0 }])];
    const battle = steadyBattle({ heroes, waves, boons: boon(modifiers) }, foe);
    const unit = battle.state.heroes[0]!;
    unit.hp = 1;
    engage(battle, ...Array(count).fill(BESIDE));
    const hits = only(run(battle, 3000), 'damaged').filter(({ sourceId }) => sourceId === unit.id);
    return { battle, unit, dealt: sumOf(hits, ({ amount }) => amount) };
  }

  test.each(['attackPercent', 'attackSpeed', 'attackPerFoe'])('2 percent of %s', (name) => {
    expect(fight({ [name]: 2 }).dealt / fight({}).dealt).toBeCloseTo(1.02, 1.8);
  });

  test('lifesteal heals its share, and no more', () => {
    const { unit, dealt } = fight({ lifesteal: 2 });
    expect(unit.hp - 1).toBe(Math.floor(dealt * 0.02));
  });

  test('EXP and gold from small kills', () => {
    const { battle, unit } = fight(
      { expGain: 10, goldFind: 10 },
      dummy({ hp: 1, exp: 2, gold: 2 }),
      10,
    );
    expect([unit.hero.current_exp, battle.state.gold]).toEqual([22, 22]);
  });
});

describe("an item's comparison", () => {
  test.each(ITEMS)('is what buying $id then changes', (item) => {
    const worn = pickOne(
      streamOf(item.id),
      ITEMS.filter(({ type }) => type === item.type),
    );
    const battle = battleOf({ ...partyWith(worn), gold: 1000 });
    const unit = battle.state.heroes[0]!;
    battle.state.shop!.offers[item.type] = item.id;
    const offer = shopView(battle, unit.id)!.offers.find(({ type }) => type === item.type)!;
    const { figures, modifiers } = offer.comparisons[0]!;
    const before = { figures: sheetIn(battle).figures, modifiers: unit.modifiers };
    order(battle, { type: 'buy', unitId: unit.id, itemType: item.type });
    expect(figures).toEqual(changesBetween(before.figures, sheetIn(battle).figures));
    for (const name of MODIFIER_NAMES) {
      expect((before.modifiers[name] ?? 0) + (modifiers[name] ?? 0)).toBe(
        unit.modifiers[name] ?? 0,
      );
    }
  });

  test('leaves no modifier out: each changes a stat, or has a row of its own', () => {
    const { hero } = heroEntry('human:archer', HOME);
    const changing = MODIFIER_NAMES.filter((name) => {
      const [plain, raised] = [{}, { [name]: 20 }].map((extra) => statsOf(CATALOGUE, hero, extra));
      return JSON.stringify(plain) !== JSON.stringify(raised);
    });
    expect(new Set(changing)).toEqual(new Set(STAT_MODIFIERS));
  });
});

describe("an enemy's panel", () => {
  const ATTACKERS = Object.values(CATALOGUE.enemies).filter(({ damage }) => damage > 0);
  const UNARMOURED = boon({ armour: -99, magicArmour: -99, maxHp: 1_000_000, critChance: -100 });

  test.each(ATTACKERS)('shows the damage, rate, armour and speed of $id', (def) => {
    const perks = { modifiers: def.perks.modifiers };
    const foe = { ...def, id: 'dummy', hp: 1_000_000, perks, phases: [] };
    const enemyScale = { hp: 100, damage: 135, gold: 100, exp: 100 };
    const heroes = [heroEntry('human:warrior', HOME, [], 30)];
    const battle = steadyBattle({ heroes, enemyScale, boons: UNARMOURED }, foe);
    const [enemy] = engage(battle, tile(3, 11));
    const from = { x: enemy!.x, y: enemy!.y };
    run(battle, 15);
    const shown = () => enemyView(battle, enemy!.id)!;
    expect((2 * distance(from, enemy!)) / TILE_UNITS).toBeCloseTo(shown().speed, 0.5);

    placeAt(enemy!, centreOf(BESIDE));
    const log = only(run(battle, 600), 'damaged');
    const hits = log.filter(({ sourceId, kind }) => sourceId === enemy!.id && kind === 'attack');
    expect(new Set(hits.map(({ amount }) => amount))).toEqual(new Set([shown().damage]));
    expect(rateOf(hits)).toBeCloseTo(shown().attacksPerSecond, 2);
    const blow = log.find(({ targetId }) => targetId === enemy!.id)!;
    const taken = 100 + (enemy!.modifiers.damageTaken ?? 0);
    const { attack } = sheetIn(battle).figures;
    expect(blow.amount).toBe(Math.floor((attack * (100 - shown().armour) * taken) / 10_000));

    enemy!.statuses.weak = 5;
    const weakened = only(run(battle, 150), 'damaged').filter(
      ({ sourceId }) => sourceId === enemy!.id,
    );
    expect(weakened.at(-1)!.amount).toBe(shown().damage);
  });
});
