import { pickWeighted, streamOf, type Random } from '../../core/random';
import { lookup } from '../../core/table';
import { ITEM_TYPES, type ItemType } from '../../heroes/definitions';
import { createItem, equip } from '../../heroes/equipment';
import type { Battle } from '../battle';
import { refreshSoldiers, refreshUnit } from '../combat/refresh';
import { changeGold, partyBonus } from '../party';
import type { Shop } from '../state';
import type { OrderRules } from './orderRule';

function drawOffer(battle: Battle, random: Random, type: ItemType, previous?: string): string {
  const items = Object.values(battle.catalogue.items);
  const isFiner = previous !== undefined && battle.rule('finerRerolls') > 0;
  const pool = items.filter(
    (item) => item.type === type && item.id !== previous && !(isFiner && item.rarity === 'common'),
  );
  return pickWeighted(random, pool, (item) => battle.setup.shop?.[item.rarity] ?? 0).id;
}

function restock(battle: Battle, shop: Shop, type: ItemType): void {
  shop.offers[type] = drawOffer(battle, shop.random, type, shop.offers[type]);
}

export function openShop(battle: Battle): Shop | null {
  if (!battle.setup.shop) return null;
  const random = streamOf(battle.setup.seed, 'shop');
  const offers = {
    WEAPON: drawOffer(battle, random, 'WEAPON'),
    ARMOR: drawOffer(battle, random, 'ARMOR'),
    BOOTS: drawOffer(battle, random, 'BOOTS'),
  };
  return { offers, random, rerolls: 0 };
}

/** The free rerolls left, and what the next reroll costs. */
export function rerollTerms(battle: Battle): { readonly free: number; readonly cost: number } {
  const { freeRerolls, rerollStep } = battle.catalogue.battleTuning;
  const free = freeRerolls + partyBonus(battle, 'freeRerolls') - (battle.state.shop?.rerolls ?? 0);
  return free > 0 ? { free, cost: 0 } : { free: 0, cost: (1 - free) * rerollStep };
}

export const SHOP_ORDERS: OrderRules<'buy' | 'reroll'> = {
  buy(battle, { unitId, itemType }) {
    const { catalogue, state } = battle;
    const { shop } = state;
    const unit = state.heroes.find((hero) => hero.id === unitId);
    if (!shop) return 'notOffered';
    if (!unit) return 'noSuchHero';
    const { id, price } = lookup(catalogue.items, shop.offers[itemType]);
    if (state.gold < price) return 'notEnoughGold';
    return () => {
      changeGold(battle, -price, 'item');
      equip(catalogue, unit.hero, createItem(id, price), state.inventory);
      refreshUnit(battle, unit);
      refreshSoldiers(battle);
      restock(battle, shop, itemType);
      battle.emit({ type: 'itemBought', unitId, itemId: id });
    };
  },
  reroll(battle) {
    const { shop, gold } = battle.state;
    const { cost } = rerollTerms(battle);
    if (!shop) return 'notOffered';
    if (battle.setup.terms?.rerollsBarred) return 'rerollsBarred';
    if (gold < cost) return 'notEnoughGold';
    return () => {
      changeGold(battle, -cost, 'reroll');
      shop.rerolls += 1;
      for (const type of ITEM_TYPES) restock(battle, shop, type);
      battle.emit({ type: 'rerolled', cost });
    };
  },
};
