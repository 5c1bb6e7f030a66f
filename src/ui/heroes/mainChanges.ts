import type { Catalogue } from '../../rules/catalogue';
import { lookup } from '../../rules/core/table';
import { MODIFIER_NAMES } from '../../rules/effects/modifiers';
import type { ItemComparison } from '../../rules/heroes/comparison';
import type { Item, ItemType } from '../../rules/heroes/definitions';
import { STAT_MODIFIERS } from '../../rules/heroes/stats';
import { COMPARED_FIGURES } from './comparisonRows';
import { HERO_FORMATS, isVisible } from './formats';
import { isBenefit, itemSpecialsOf } from './itemWording';

type ComparedFigure = (typeof COMPARED_FIGURES)[number];

export interface MainChange {
  /** `effect` stands for all that is no figure, and has no size. */
  readonly name: ComparedFigure | 'cardDamage' | 'effect';
  readonly by: number;
  readonly size: string;
}

const MAIN_FIGURES: Record<ItemType, ComparedFigure> = {
  WEAPON: 'attack',
  ARMOR: 'armour',
  BOOTS: 'moveSpeed',
};
const MOST_CHANGES = 2;

function effectChangesOf(
  catalogue: Catalogue,
  item: Item,
  { worn, modifiers }: ItemComparison,
): MainChange[] {
  const signs = MODIFIER_NAMES.filter((name) => !STAT_MODIFIERS.includes(name)).flatMap((name) => {
    const by = modifiers[name];
    if (!by) return [];
    return isBenefit(name, by) ? 1 : -1;
  });
  if (worn?.item_id !== item.item_id) {
    if (itemSpecialsOf(catalogue, item).length > 0) signs.push(1);
    if (worn && itemSpecialsOf(catalogue, worn).length > 0) signs.push(-1);
  }
  return [...new Set(signs)].map((by) => ({ name: 'effect', by, size: '' }));
}

/**
 * A comparison in two lines: a gain, then a loss, so that neither is hidden. The slot's main figure
 * is preferred. A weapon's card damage outweighs all else but that.
 */
export function mainChangesOf(
  catalogue: Catalogue,
  item: Item,
  comparison: ItemComparison,
): MainChange[] {
  const main = MAIN_FIGURES[lookup(catalogue.items, item.item_id).type];
  const figures = COMPARED_FIGURES.flatMap((name): MainChange[] => {
    const by = comparison.figures[name] ?? 0;
    const format = HERO_FORMATS[name];
    return isVisible(by, format) ? [{ name, by, size: format(Math.abs(by)) }] : [];
  });
  const changes = [...figures, ...effectChangesOf(catalogue, item, comparison)];
  const ranked = changes.toSorted((a, b) => Number(b.name === main) - Number(a.name === main));
  const { cardDamage } = comparison.modifiers;
  if (cardDamage && main === 'attack') {
    const size = `${Math.abs(cardDamage)}%`;
    return [...ranked.slice(0, 1), { name: 'cardDamage', by: cardDamage, size }];
  }
  const gains = ranked.filter(({ by }) => by > 0);
  const losses = ranked.filter(({ by }) => by < 0);
  return [...gains.slice(0, 1), ...losses, ...gains.slice(1)].slice(0, MOST_CHANGES);
}
