import type { Modifiers } from '../../rules/effects/modifiers';
import type { Rarity, Perks } from '../../rules/effects/vocabulary';
import type { ItemDef, ItemType } from '../../rules/heroes/definitions';
import type { Drawn } from '../pieces';
import type { ItemLooks } from './itemLooks';

export type ItemPiece<Type extends ItemType> = Drawn<ItemDef, ItemLooks[Type]>;

const PRICES: Readonly<Record<ItemType, Readonly<Record<Rarity, number>>>> = {
  WEAPON: { common: 60, rare: 170, epic: 340 },
  ARMOR: { common: 50, rare: 140, epic: 290 },
  BOOTS: { common: 40, rare: 120, epic: 240 },
};

export function item<Type extends ItemType>(
  id: string,
  type: Type,
  rarity: Rarity,
  perks: Perks,
  perUpgrade: Modifiers,
  art: ItemLooks[Type],
): ItemPiece<Type> {
  return { id, type, rarity, price: PRICES[type][rarity], perks, perUpgrade, art };
}
