import { lookup } from '../core/table';
import { multiplyModifiers, sumModifiers, type Modifiers } from '../effects/modifiers';
import type { Hero, HeroCatalogue, Item } from './definitions';
import { perksOfItem } from './equipment';
import { changesBetween, heroFiguresOf, type FigureChanges } from './figures';
import { lookOf, type Look } from './look';
import { statsOf } from './stats';

/** What would change if a hero wore an item instead of what it has in that slot. */
export interface ItemComparison {
  readonly hero: Pick<Hero, 'hero_id' | 'hero_display_name'> & Look;
  readonly worn: Item | null;
  readonly figures: FigureChanges;
  /** The item's modifiers less those of what is worn. */
  readonly modifiers: Modifiers;
}

/** `extra` is what the hero has from relics and buffs. */
export function compareItem(
  catalogue: HeroCatalogue,
  hero: Hero,
  item: Item,
  extra?: Modifiers,
): ItemComparison {
  const { hero_id, hero_display_name, equipment } = hero;
  const { type } = lookup(catalogue.items, item.item_id);
  const worn = equipment[type];
  const wearing = { ...hero, equipment: { ...equipment, [type]: item } };
  const lost = (worn && perksOfItem(catalogue, worn).modifiers) ?? {};
  return {
    hero: { ...lookOf(hero), hero_id, hero_display_name },
    worn,
    figures: changesBetween(
      heroFiguresOf(statsOf(catalogue, hero, extra)),
      heroFiguresOf(statsOf(catalogue, wearing, extra)),
    ),
    modifiers: sumModifiers([perksOfItem(catalogue, item).modifiers, multiplyModifiers(lost, -1)]),
  };
}
