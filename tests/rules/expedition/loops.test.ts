import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { sumOf } from '../../../src/rules/core/numbers';
import { pickOne, pickSome, streamOf } from '../../../src/rules/core/random';
import { refusalOf } from '../../../src/rules/expedition/expedition';
import { legalCommands } from '../../../src/rules/expedition/legalCommands';
import { moduleSaleValue } from '../../../src/rules/expedition/wagonModules';
import { heroesOf, ownedItems, refreshParty } from '../../../src/rules/expedition/party';
import { saleValue } from '../../../src/rules/expedition/village';
import { ITEM_TYPES } from '../../../src/rules/heroes/definitions';
import { createItem } from '../../../src/rules/heroes/equipment';
import { createHero, refreshHealth } from '../../../src/rules/heroes/hero';
import { fieldHero } from '../../../src/save/runParts';
import { after, edited, reach } from '../../support/expedition';

const ITEMS = Object.values(CATALOGUE.items);
const archer = () =>
  createHero(CATALOGUE, 'ada', { hero_display_name: 'Ada', race_id: 'elf', class_id: 'archer' });

/** Saves and loads the hero after each change, as the game does. */
function wearing(start, changes) {
  return changes.reduce((hero, [type, id]) => {
    const next = { ...hero, equipment: { ...hero.equipment, [type]: id && createItem(id) } };
    refreshHealth(CATALOGUE, next);
    return fieldHero.parse(JSON.parse(JSON.stringify(next)));
  }, start);
}

test('Bog Waders and Troll Hide, put on and taken off, leave a hero as it was', () => {
  const changes = [
    ['BOOTS', 'bog_waders'],
    ['ARMOR', 'troll_hide'],
    ['BOOTS', null],
    ['ARMOR', null],
  ];
  expect(archer().max_health).toBe(72);
  for (let hp = 1; hp <= 72; hp += 1) {
    const hero = { ...archer(), current_health: hp };
    expect(wearing(hero, changes)).toEqual(hero);
  }
});

test('so does any other run of swaps', () => {
  const random = streamOf('swaps');
  for (let hp = 1; hp <= 72; hp += 1) {
    const hero = { ...archer(), current_health: hp };
    const on = pickSome(random, ITEMS, 12).map(({ type, id }) => [type, id]);
    const off = pickSome(random, ITEM_TYPES, 3).map((type) => [type, null]);
    expect(wearing(hero, [...on, ...off])).toEqual(hero);
  }
});

const village = reach('village');
const worthOf = (run) =>
  run.run_state.gold +
  sumOf(ownedItems(run), ({ item }) => saleValue(CATALOGUE, item)) +
  sumOf(run.run_state.modules, (fitted) => moduleSaleValue(CATALOGUE, fitted));
const PARTS = 5;

test.each([...Array(PARTS).keys()])('no dealing in a village gains gold or free HP, %i', (part) => {
  const random = streamOf('dealing', part);
  let run = edited(village, (draft) => {
    const items = ITEMS.filter((_, index) => index % PARTS === part);
    draft.run_state.gold = 5000;
    draft.run_state.relics = Object.keys(CATALOGUE.relics);
    draft.run_state.inventory_state.items = items.map(({ id, price }) => createItem(id, price));
    refreshParty(CATALOGUE, draft);
    for (const hero of heroesOf(draft)) Object.assign(hero, { current_health: 20, is_dead: false });
  });
  const shares = heroesOf(run).map((hero) => hero.current_health / hero.max_health);
  for (let step = 0; step < 50; step += 1) {
    const takingOff = heroesOf(run)
      .flatMap(({ hero_id }) =>
        ITEM_TYPES.map((slot) => ({ type: 'unequip', heroId: hero_id, slot })),
      )
      .filter((command) => refusalOf(CATALOGUE, run, command) === null);
    const commands = [...legalCommands(CATALOGUE, run), ...takingOff].filter(
      ({ type }) => type !== 'leaveVillage' && type !== 'healHero',
    );
    const next = after(run, pickOne(random, commands));
    expect(worthOf(next)).toBeLessThanOrEqual(worthOf(run));
    heroesOf(next).forEach((hero, index) => {
      expect(Math.abs(hero.current_health - shares[index] * hero.max_health)).toBeLessThan(0.51);
    });
    run = next;
  }
});
