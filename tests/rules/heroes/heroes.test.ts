import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import type { Item } from '../../../src/rules/heroes/definitions';
import { createItem, equip } from '../../../src/rules/heroes/equipment';
import { gainExp, refreshHealth } from '../../../src/rules/heroes/hero';
import { rangeReach, statsOf } from '../../../src/rules/heroes/stats';
import { heroEntry, tile } from '../../support/battle';

const heroOf = (kind: string, level = 1) => heroEntry(kind, tile(0, 0), [], level).hero;
const { levelExp } = CATALOGUE.heroTuning;

const RACE_GROWTH = {
  human: [1, 1, 1, 1],
  elf: [0, 1, 1, 3],
  dwarf: [2, 0, 0, 0],
  demon: [0, 0, 2, 0],
};
const CLASS_GROWTH = {
  warrior: [2, 0, 0, 0],
  archer: [0, 2, 0, 0],
  magician: [0, 0, 2, 0],
  assassin: [1, 2, 0, 0],
};
const PAIRS = Object.entries(RACE_GROWTH).flatMap(([race, ofRace]) =>
  Object.entries(CLASS_GROWTH).map(([heroClass, ofClass]) => ({
    kind: `${race}:${heroClass}`,
    growth: ofRace.map((amount, index) => amount + ofClass[index]!),
  })),
);

test.each(PAIRS)('$kind grows by its race and its class', ({ kind, growth }) => {
  const hero = heroOf(kind);
  const before = statsOf(CATALOGUE, hero);
  gainExp(CATALOGUE, hero, hero.required_exp);
  const after = statsOf(CATALOGUE, hero);
  expect(
    (['str', 'agi', 'int', 'range'] as const).map((name) => after[name] - before[name]),
  ).toEqual(growth);
});

test('classes start with their HP and range', () => {
  expect(heroOf('dwarf:warrior').max_health).toBe(80);
  expect(heroOf('elf:magician').max_health).toBe(70);
  const ranges = Object.keys(CLASS_GROWTH).map(
    (id) => statsOf(CATALOGUE, heroOf(`human:${id}`)).range,
  );
  expect(ranges).toEqual([40, 50, 50, 30]);
});

test('surplus EXP carries over several levels, each with its bonus growth', () => {
  const hero = heroOf('human:archer');
  expect(gainExp(CATALOGUE, hero, levelExp[0]! + levelExp[1]! + 3, { growStr: 2 })).toBe(2);
  expect(hero).toMatchObject({
    level: 3,
    current_exp: 3,
    required_exp: levelExp[2],
    bonus_growth: { str: 4 },
  });
});

test('level 30 is the cap', () => {
  const hero = heroOf('human:archer');
  gainExp(CATALOGUE, hero, 10_000_000);
  expect(hero).toMatchObject({ level: 30, current_exp: 0 });
});

test.each([
  [30, 3],
  [39, 3],
  [40, 5],
  [59, 5],
  [60, 7],
])('a range of %i tenths is a square of side %i', (tenths, side) => {
  expect(2 * rangeReach(tenths) + 1).toBe(side);
});

test.each(Object.keys(CLASS_GROWTH))('every attribute does something for a %s', (heroClass) => {
  const hero = heroOf(`human:${heroClass}`);
  const plain = statsOf(CATALOGUE, hero);
  expect(statsOf(CATALOGUE, hero, { str: 1 }).maxHp).toBeGreaterThan(plain.maxHp);
  expect(statsOf(CATALOGUE, hero, { agi: 3 }).attacksPerHour).toBeGreaterThan(plain.attacksPerHour);
  expect(statsOf(CATALOGUE, hero, { int: 1 }).cardPower).toBeGreaterThan(plain.cardPower);
});

test('equipment adds to the bare stats, more for each upgrade, and displaces what was worn', () => {
  const hero = heroOf('human:warrior');
  const inventory: Item[] = [];
  const { perks, perUpgrade } = CATALOGUE.items.iron_sword!;
  equip(CATALOGUE, hero, createItem('oak_staff'), inventory);
  equip(CATALOGUE, hero, { ...createItem('iron_sword'), upgrade_level: 2 }, inventory);
  expect(inventory).toEqual([createItem('oak_staff')]);
  const bonus = statsOf(CATALOGUE, hero).str - statsOf(CATALOGUE, heroOf('human:warrior')).str;
  expect(bonus).toBe(perks.modifiers!.str! + 2 * perUpgrade.str!);
});

test('a change of maximum HP neither kills nor revives', () => {
  const frail = { ...heroOf('human:warrior'), current_health: 1 };
  const down = { ...heroOf('human:warrior'), current_health: 0 };
  refreshHealth(CATALOGUE, frail, { maxHpPercent: -90 });
  refreshHealth(CATALOGUE, down, { maxHpPercent: 90 });
  expect([frail.current_health, down.current_health]).toEqual([1, 0]);
});
