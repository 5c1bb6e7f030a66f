import type { Catalogue } from '../../rules/catalogue';
import type { Phrase } from '../../rules/core/phrase';
import { describeModifiers, type ModifierName } from '../../rules/effects/modifiers';
import type { Item } from '../../rules/heroes/definitions';
import { perksOfItem } from '../../rules/heroes/equipment';
import type { Translator } from '../../text/translator';
import { perksTextOf } from '../cards/wording';

const BETTER_WHEN_LOWER: readonly ModifierName[] = ['damageTaken'];

export function itemNameOf(text: Translator, { item_id, upgrade_level: level }: Item): string {
  const name = text.name('item', item_id);
  return level > 0 ? text.t('sheet.upgraded', { name, level }) : name;
}

export function isBenefit(name: ModifierName, amount: number): boolean {
  return BETTER_WHEN_LOWER.includes(name) ? amount < 0 : amount > 0;
}

/** A line for each of its modifiers. */
export function itemLinesOf(
  catalogue: Catalogue,
  item: Item,
): { line: Phrase; isDrawback: boolean }[] {
  const modifiers = Object.entries(perksOfItem(catalogue, item).modifiers ?? {});
  return (modifiers as [ModifierName, number][]).flatMap(([name, amount]) =>
    describeModifiers({ [name]: amount }).map((line) => ({
      line,
      isDrawback: !isBenefit(name, amount),
    })),
  );
}

export function itemBonusesOf(catalogue: Catalogue, item: Item): Phrase[] {
  return itemLinesOf(catalogue, item).map(({ line }) => line);
}

/** What it does beyond changing numbers. */
export function itemSpecialsOf(catalogue: Catalogue, item: Item): Phrase[] {
  return perksTextOf({ triggers: perksOfItem(catalogue, item).triggers });
}
