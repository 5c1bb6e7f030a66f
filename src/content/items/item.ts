import type { Modifiers } from '../../rules/effects/modifiers';
import type { Rarity, Perks } from '../../rules/effects/vocabulary';
import type { ItemDef, ItemType } from '../../rules/heroes/definitions';

const PRICES: Readonly<Record<ItemType, Readonly<Record<Rarity, number>>>> = {
  WEAPON: { common: 60, rare: 170, epic: 340 },
  ARMOR: { common: 50, rare: 140, epic: 290 },
  BOOTS: { common: 40, rare: 120, epic: 240 },
};

export function item(
  id: string,
  type: ItemType,
  rarity: Rarity,
  perks: Perks,
  perUpgrade: Modifiers,
): ItemDef {
  return { id, type, rarity, price: PRICES[type][rarity], perks, perUpgrade };
}
