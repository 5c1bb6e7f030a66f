import type { BattleCommand } from '../../rules/battle/commands';
import { rerollTerms } from '../../rules/battle/orders/shopOrders';
import { standingHeroes } from '../../rules/battle/party';
import { sumOf } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import { scaleOf } from '../../rules/effects/scaling';
import { RARITIES } from '../../rules/effects/vocabulary';
import {
  ITEM_TYPES,
  type Hero,
  type HeroCatalogue,
  type Item,
} from '../../rules/heroes/definitions';
import { createItem } from '../../rules/heroes/equipment';
import { modifiersOf, rangeReach, statsOf } from '../../rules/heroes/stats';
import { bestOf, ifLegal, type Policy } from './policy';

/** The shares of a hero's strength that each of these stands for. */
const WEIGHT = { toughness: 0.5, cardPower: 0.25, reach: 0.3, moveSpeed: 0.05 };
const TRIGGER_WORTH = { common: 0, rare: 0.14, epic: 0.25 };

/** All of the party's gold, as a share of one hero's strength. Gold in towers is refunded, so it counts. */
const PURSE_WORTH = 0.4;
/** Gold that is kept for towers fights in every later battle, so equipment must be worth this many times its price. */
const CAPITAL = 3;
const SMALLEST_PURSE = 150;
const LEAST_GOLD_TO_REROLL = 60;

/** Grows in proportion to how much better a hero fights. */
function strengthsOf(
  catalogue: HeroCatalogue,
  hero: Hero,
): Record<'damage' | keyof typeof WEIGHT, number> {
  const stats = statsOf(catalogue, hero);
  const crits = 1 + (stats.critChance * (stats.critDamage - 100)) / 10_000;
  return {
    damage: stats.attack * stats.attacksPerHour * crits,
    toughness: stats.maxHp / (400 - 3 * stats.armour - stats.magicArmour),
    cardPower: scaleOf(stats.cardPower, modifiersOf(catalogue, hero), 'damage'),
    reach: rangeReach(stats.range) + stats.range / 20,
    moveSpeed: stats.moveSpeed,
  };
}

/** The share by which an item would make a hero stronger than the one it wears. */
export function gainFrom(catalogue: HeroCatalogue, hero: Hero, item: Item): number {
  const { type, rarity } = lookup(catalogue.items, item.item_id);
  const worn = hero.equipment[type];
  const before = strengthsOf(catalogue, hero);
  const after = strengthsOf(catalogue, { ...hero, equipment: { ...hero.equipment, [type]: item } });
  const growth = (name: keyof typeof before): number =>
    (2 * (after[name] - before[name])) / (after[name] + before[name]);
  return (
    growth('damage') +
    growth('toughness') * WEIGHT.toughness +
    growth('cardPower') * WEIGHT.cardPower +
    growth('reach') * WEIGHT.reach +
    growth('moveSpeed') * WEIGHT.moveSpeed +
    TRIGGER_WORTH[rarity] -
    (worn ? TRIGGER_WORTH[lookup(catalogue.items, worn.item_id).rarity] : 0)
  );
}

/** How a first-timer judges an item: by the colour of its frame. */
export function looksBetter({ items }: HeroCatalogue, hero: Hero, itemId: string): boolean {
  const { type, rarity } = lookup(items, itemId);
  const worn = hero.equipment[type];
  return !worn || RARITIES.indexOf(rarity) > RARITIES.indexOf(lookup(items, worn.item_id).rarity);
}

/** What gold is worth, in the units of `gainFrom`, to a party that has this much of it. */
export function goldWorth(amount: number, wealth: number): number {
  return (PURSE_WORTH * amount) / (wealth + SMALLEST_PURSE);
}

/** Between waves, buys what is worth its price and looks through the free rerolls for more. */
export const buyEquipment: Policy = (battle) => {
  const { catalogue, state } = battle;
  const { shop, gold } = state;
  if (!shop || state.phase === 'waveRunning') return undefined;
  const wealth = gold + sumOf(state.towers, (tower) => tower.spent);
  const purchases = ITEM_TYPES.flatMap((itemType) => {
    const { id, price } = lookup(catalogue.items, shop.offers[itemType]);
    if (price > gold) return [];
    return standingHeroes(battle).map(({ hero, id: unitId }) => ({
      command: { type: 'buy', unitId, itemType } satisfies BattleCommand,
      worth: gainFrom(catalogue, hero, createItem(id)) - CAPITAL * goldWorth(price, wealth),
    }));
  });
  const canReroll = gold >= LEAST_GOLD_TO_REROLL && rerollTerms(battle).free > 0;
  return (
    bestOf(purchases)?.command ?? (canReroll ? ifLegal(battle, { type: 'reroll' }) : undefined)
  );
};
