import type { Modifiers } from '../../rules/effects/modifiers';
import type { Rarity, Perks } from '../../rules/effects/vocabulary';
import type { ItemDef, ItemType } from '../../rules/heroes/definitions';
import type { Drawn } from '../pieces';
import type { ItemLooks } from './itemLooks';

export type ItemPiece<Type extends ItemType> = Drawn<ItemDef, ItemLooks[Type]>;

const PRICES: Readonly<Record<ItemType, Readonly<Record<Rarity, number>>>> = {
  WEAPON: { common: 60, rare: 130, epic: 220 },
  ARMOR: { common: 50, rare: 90, epic: 170 },
  BOOTS: { common: 40, rare: 80, epic: 150 },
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
