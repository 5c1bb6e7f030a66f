import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { plainCard } from '../../../src/rules/cards/card';
import { refusalOf } from '../../../src/rules/expedition/expedition';
import { legalCommands } from '../../../src/rules/expedition/legalCommands';
import { heroesOf, itemAt } from '../../../src/rules/expedition/party';
import { priceOf, stockOf } from '../../../src/rules/expedition/village';
import { after, edited, knockDown, reach } from '../../support/expedition';

const GOLD = 2000;
const village = edited(reach('village'), (run) => {
  run.run_state.gold = GOLD;
  run.run_state.pending.visit.gold_before = GOLD;
  run.run_state.core_state.current_health -= CATALOGUE.expeditionTuning.village.repair.health + 30;
  run.run_state.inventory_state.items = [{ item_id: 'iron_sword', upgrade_level: 0, paid: 0 }];
  heroesOf(run)[0].current_health = 1;
  knockDown(run, 1);
  heroesOf(run)[2].deck = ['EnergyBolt', ...Array(4).fill('MagicGuard')].map(plainCard);
});
const refusal = (run, command) => refusalOf(CATALOGUE, run, command);
const services = legalCommands(CATALOGUE, village).filter(
  ({ type }) => !/^(leaveVillage|equip|sellItem)$|Module|Potion/.test(type),
);

describe('every service', () => {
  it('takes exactly its quoted price', () => {
    expect(new Set(services.map(({ type }) => type)).size).toBe(7);
    for (const service of services) {
      const price = priceOf(CATALOGUE, village, service);
      expect(price).toBeGreaterThan(0);
      expect(after(village, service).run_state.gold).toBe(GOLD - price);
    }
  });

  it('is refused to a party one coin short', () => {
    for (const service of services) {
      const short = edited(
        village,
        ({ run_state }) => (run_state.gold = priceOf(CATALOGUE, village, service) - 1),
      );
      expect(refusal(short, service)).toBe('notEnoughGold');
    }
  });
});

describe('healing', () => {
  it('fills a standing hero, and raises only a downed one', () => {
    const cared = after(
      village,
      { type: 'healHero', heroId: 'hero_1' },
      { type: 'reviveHero', heroId: 'hero_2' },
    );
    const [healed, revived] = heroesOf(cared);
    expect([healed.current_health, revived.is_dead]).toEqual([healed.max_health, false]);
    expect(refusal(cared, { type: 'healHero', heroId: 'hero_1' })).toBe('fullHealth');
    expect(refusal(cared, { type: 'reviveHero', heroId: 'hero_2' })).toBe('heroStanding');
    expect(refusal(village, { type: 'healHero', heroId: 'hero_2' })).toBe('heroDown');
  });

  it('repairs the wagon in steps, and charges less for the last part of one', () => {
    const repair = { type: 'repairWagon' } as const;
    const once = after(village, repair);
    const { current_health, max_health } = after(once, repair).run_state.core_state;
    expect(priceOf(CATALOGUE, once, repair)).toBeLessThan(priceOf(CATALOGUE, village, repair));
    expect(current_health).toBe(max_health);
    expect(refusal(after(once, repair), repair)).toBe('fullHealth');
  });
});

describe('upgrades', () => {
  it('take an item to +3 and no further', () => {
    const upgrade = { type: 'upgradeItem', place: { index: 0 } } as const;
    const best = after(village, upgrade, upgrade, upgrade);
    expect(itemAt(best, upgrade.place)).toMatchObject({
      upgrade_level: 3,
      paid: GOLD - best.run_state.gold,
    });
    expect(refusal(best, upgrade)).toBe('fullyUpgraded');
  });

  it('improve one copy of a card, once', () => {
    const upgrade = { type: 'upgradeCard', place: { heroId: 'hero_3', index: 1 } } as const;
    expect(
      heroesOf(after(village, upgrade))[2]
        .deck.slice(0, 3)
        .map((card) => card.upgraded),
    ).toEqual([false, true, false]);
    expect(refusal(after(village, upgrade), upgrade)).toBe('fullyUpgraded');
  });
});

describe('the shop', () => {
  const bought = after(village, { type: 'buyItem', index: 0 });
  const [ware] = stockOf(CATALOGUE, village);

  it('sells each ware once, and keeps the rest of its stock', () => {
    expect(itemAt(bought, { index: 1 })).toEqual(ware);
    expect(refusal(bought, { type: 'buyItem', index: 0 })).toBe('soldOut');
    expect(stockOf(CATALOGUE, bought)).toEqual(stockOf(CATALOGUE, village));
  });

  it('pays at most half of what was paid, and so nothing for what was found', () => {
    const sold = after(bought, { type: 'sellItem', place: { index: 1 } });
    expect(sold.run_state.gold - bought.run_state.gold).toBe(Math.floor(ware.paid / 2));
    expect(sold.run_state.inventory_state).toEqual(village.run_state.inventory_state);
    expect(refusal(village, { type: 'sellItem', place: { index: 0 } })).toBe('neverPaidFor');
  });

  it('removes cards at a rising price, leaving a hero three with one attack', () => {
    const remove = (index) => ({ type: 'removeCard', place: { heroId: 'hero_3', index } }) as const;
    const thinner = after(village, remove(1));
    expect(refusal(village, remove(0))).toBe('lastAttack');
    expect(priceOf(CATALOGUE, thinner, remove(1))).toBeGreaterThan(
      priceOf(CATALOGUE, village, remove(1)),
    );
    expect(refusal(after(thinner, remove(1)), remove(1))).toBe('deckTooSmall');
  });
});

it('sums up the visit on leaving', () => {
  const left = after(
    village,
    { type: 'buyItem', index: 0 },
    { type: 'reviveHero', heroId: 'hero_2' },
    { type: 'leaveVillage' },
  );
  const spent = GOLD - left.run_state.gold;
  expect(left.run_state.pending.result).toMatchObject({
    result_type: 'village',
    gold_delta: -spent,
    granted_rewards: [{ kind: 'item' }, { kind: 'revival', hero_id: 'hero_2' }],
    consumed_resources: [{ kind: 'gold', amount: spent }],
  });
});
