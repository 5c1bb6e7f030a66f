import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { MOUNTS, type FittedModule } from '../../../src/rules/battle/modules/definitions';
import { battleSetupOf } from '../../../src/rules/expedition/battles';
import { refusalOf } from '../../../src/rules/expedition/expedition';
import { offersOf } from '../../../src/rules/expedition/offers';
import { currentNode } from '../../../src/rules/expedition/position';
import { reconcile } from '../../../src/rules/expedition/reconcile';
import type { Expedition } from '../../../src/rules/expedition/state';
import {
  moduleSaleValue,
  moduleStockOf,
  mountOf,
} from '../../../src/rules/expedition/wagonModules';
import { after, edited, reach } from '../../support/expedition';

const PURSE = 1000;
const carrying = (run: Expedition, modules: FittedModule[], gold = PURSE) =>
  edited(run, ({ run_state }) => void Object.assign(run_state, { modules, gold }));
const village = carrying(reach('village'), []);
const stock = moduleStockOf(CATALOGUE, village);
const moduleId = stock[0]!;
const buy = { type: 'buyModule', moduleId } as const;
const prices = CATALOGUE.modules[moduleId]!.levels.map(({ price }) => price);

describe('the wainwright', () => {
  it('stocks every mount, at prices that the starting purse covers', () => {
    expect([...new Set(stock.map((id) => mountOf(CATALOGUE, id)))]).toEqual(MOUNTS);
    const dearest = Math.max(
      ...Object.values(CATALOGUE.modules).map(({ levels }) => levels[0].price),
    );
    expect(dearest).toBeLessThanOrEqual(CATALOGUE.expeditionTuning.gold);
  });

  it('raises a module to its third level, and buys it back for half', () => {
    const built = after(village, buy, buy, buy);
    const spent = prices[0]! + prices[1]! + prices[2]!;
    expect(built.run_state).toMatchObject({
      gold: PURSE - spent,
      modules: [{ module_id: moduleId, level: 3 }],
    });
    expect(refusalOf(CATALOGUE, built, buy)).toBe('fullyUpgraded');
    const sold = after(built, { type: 'sellModule', moduleId });
    expect(sold.run_state).toMatchObject({
      gold: PURSE - spent + Math.floor(spent / 2),
      modules: [],
    });
  });

  it('counts the module on the same mount toward a new one', () => {
    const old = { module_id: moduleId === 'ballista' ? 'mortar' : 'ballista', level: 1 };
    const gap = prices[0]! - moduleSaleValue(CATALOGUE, old);
    expect(refusalOf(CATALOGUE, carrying(village, [old], gap - 1), buy)).toBe('notEnoughGold');
    const { run_state } = after(carrying(village, [old], gap), buy);
    expect(run_state).toMatchObject({ gold: 0, modules: [{ module_id: moduleId, level: 1 }] });
  });

  it('refuses what it does not stock, and what is not on the wagon', () => {
    expect(refusalOf(CATALOGUE, village, { type: 'buyModule', moduleId: 'sail' })).toBe(
      'noSuchChoice',
    );
    expect(refusalOf(CATALOGUE, village, { type: 'sellModule', moduleId })).toBe('noSuchChoice');
  });
});

describe('modules on the road', () => {
  it('go into battle with their cards', () => {
    const modules = [{ module_id: 'bell', level: 3 }];
    const setup = battleSetupOf(CATALOGUE, carrying(reach('battle'), modules));
    const card = { card_id: 'RingTheBell', upgraded: true };
    expect(setup.modules).toEqual(modules);
    expect(setup.cards?.tactics.slice(-2)).toEqual([card, card]);
  });

  it('are won from a final boss even by a full wagon, which sells the old one', () => {
    const full = ['mortar', 'bell', 'forge', 'ram'].map((module_id) => ({ module_id, level: 3 }));
    const hoard = carrying(
      reach('reward', (run) => currentNode(run).reward_profile === 'hoard'),
      full,
    );
    expect(offersOf(CATALOGUE, hoard)[2]?.kind).toBe('module');
    const { modules, gold } = after(hoard, { type: 'claim', offer: 2, option: 0 }).run_state;
    const kept = modules.filter(({ module_id }) => full.some((old) => old.module_id === module_id));
    expect(kept).toHaveLength(3);
    expect(modules.map(({ level }) => level)).toEqual([3, 3, 3, 3]);
    expect(gold).toBeGreaterThan(PURSE);
  });

  it('come off a saved wagon if they are unknown or share a mount', () => {
    const saved = ['sail', 'mortar', 'ballista'].map((module_id) => ({ module_id, level: 1 }));
    expect(reconcile(CATALOGUE, carrying(village, saved)).run_state.modules).toEqual([saved[1]]);
  });
});
