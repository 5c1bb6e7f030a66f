import { button, inside, radio, renderRun } from './renderRun';
import { screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../../src/content/catalogue';
import { heroesOf, ownedItems } from '../../../src/rules/expedition/party';
import { priceOf, saleValue, stockOf } from '../../../src/rules/expedition/village';
import { VillageScreen } from '../../../src/ui/expedition/village/VillageScreen';
import { edited, knockDown, reach } from '../../support/expedition';

const PURSE = 2000;
const village = edited(reach('village'), (copy) => {
  copy.run_state.gold = PURSE;
  copy.run_state.core_state.current_health = 100;
  heroesOf(copy)[0].current_health = 1;
  knockDown(copy, 1);
});
const broke = edited(village, (copy) => {
  copy.run_state.gold = 0;
});

const shelf = () => inside('group', 'Shelf').getAllByRole('button');
const till = (action: string) =>
  inside('region', 'Deal').getByRole('button', { name: new RegExp(`^${action}`) });
const bed = (name: string) => inside('listitem', name).getByRole('button');

describe('the village', () => {
  it('heals, revives and repairs at the price shown, and is left with Done', async () => {
    const { user, played } = renderRun(VillageScreen, village);
    const price = Number(priceOf(CATALOGUE, village, { type: 'healHero', heroId: 'hero_1' }));
    expect(bed('Bram')).toHaveTextContent(`Heal ${price}`);
    await user.click(bed('Bram'));
    expect(played.run.run_state.gold).toBe(PURSE - price);
    expect(bed('Bram')).toHaveTextContent('Full HP');
    await user.click(bed('Sylvie'));
    await user.click(bed('Wagon'));
    await user.click(button('Done'));
    expect(played.orders.map(({ type }) => type)).toEqual([
      'healHero',
      'reviveHero',
      'repairWagon',
      'leaveVillage',
    ]);
  });

  it('fits, raises and sells a module at the wainwright', async () => {
    const bare = edited(village, (copy) => void (copy.run_state.modules = []));
    const { user, played } = renderRun(VillageScreen, bare);
    const levels = () => played.run.run_state.modules.map(({ level }) => level);
    await user.click(radio('Wagon'));
    await user.click(shelf()[1]!);
    await user.click(till('Fit'));
    expect(levels()).toEqual([1]);
    expect(shelf()).toHaveLength(5);
    const headings = inside('region', 'Deal').getAllByRole('heading');
    expect(headings.map(({ textContent }) => textContent)).toEqual([
      expect.not.stringContaining('Lv'),
      'Lv 1 fitted',
      'Upgrade to Lv 2',
    ]);
    await user.click(till('Upgrade'));
    expect(inside('group', 'Modules').getByRole('button')).toHaveAccessibleName(/Lv 2$/);
    await user.click(till('Sell'));
    expect(levels()).toEqual([]);
  });

  it('says in words that the gold is short', async () => {
    const { user, played } = renderRun(VillageScreen, broke);
    await user.click(radio('Shop'));
    await user.click(shelf()[0]);
    await user.click(till('Buy'));
    expect(inside('region', 'Deal').getByRole('alert')).toHaveTextContent('Not enough gold.');
    await user.click(radio('Heal'));
    await user.click(bed('Sylvie'));
    expect(screen.getByText('Not enough gold.')).toBeVisible();
    expect(played.orders).toEqual([]);
  });

  it('sells one item for a double click, and buys it back for less', async () => {
    const { user, played } = renderRun(VillageScreen, village);
    const stock = stockOf(CATALOGUE, village);
    await user.click(radio('Shop'));
    await user.click(shelf()[0]);
    await user.dblClick(till('Buy'));
    expect(shelf()).toHaveLength(stock.length - 1);
    await user.click(radio('Sell'));
    await user.click(shelf()[shelf().length - 1]);
    await user.click(till('Sell'));
    expect(played.run.run_state.gold).toBe(PURSE - stock[0].paid + saleValue(CATALOGUE, stock[0]));
  });

  it('shows an item and a card upgraded before they are paid for', async () => {
    const { user, played } = renderRun(VillageScreen, village);
    const level = ownedItems(village)[0].item.upgrade_level + 1;
    await user.click(radio('Upgrade'));
    await user.click(shelf()[0]);
    expect(till(`[\\w’ ]+ \\+${level}\\.`)).toBeVisible();
    await user.click(till('Upgrade'));
    await user.click(radio('Cards'));
    await user.click(shelf()[0]);
    expect(till('Power Strike\\+')).toBeVisible();
    await user.click(till('Upgrade'));
    expect(ownedItems(played.run)[0].item.upgrade_level).toBe(level);
    expect(heroesOf(played.run)[0].deck[0].upgraded).toBe(true);
  });

  it('removes cards down to three, and then says why not', async () => {
    const fourCards = edited(village, (copy) => {
      const [hero] = heroesOf(copy);
      hero.deck = Array.from({ length: 4 }, () => hero.deck[0]);
    });
    const { user, played } = renderRun(VillageScreen, fourCards);
    await user.click(radio('Shop'));
    await user.click(radio('Remove a card'));
    await user.click(shelf()[0]);
    await user.click(till('Remove'));
    await user.click(shelf()[0]);
    expect(heroesOf(played.run)[0].deck).toHaveLength(3);
    expect(screen.getByText('A hero must keep three cards.')).toBeVisible();
  });
});
