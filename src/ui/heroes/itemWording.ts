import type { Catalogue } from '../../rules/catalogue';
import type { Phrase } from '../../rules/core/phrase';
import {
  describeModifiers,
  MODIFIER_NAMES,
  type ModifierName,
} from '../../rules/effects/modifiers';
import type { Item } from '../../rules/heroes/definitions';
import { traitsOfItem } from '../../rules/heroes/equipment';
import type { Translator } from '../../text/translator';
import { traitsTextOf } from '../cards/wording';

const BETTER_WHEN_LOWER: readonly ModifierName[] = ['damageTaken'];

export function itemNameOf(text: Translator, { item_id, upgrade_level: level }: Item): string {
  const name = text.name('item', item_id);
  return level > 0 ? text.t('sheet.upgraded', { name, level }) : name;
}

export function itemBonusesOf(catalogue: Catalogue, item: Item): Phrase[] {
  return describeModifiers(traitsOfItem(catalogue, item).modifiers ?? {});
}

/** What it does beyond changing numbers. */
export function itemSpecialsOf(catalogue: Catalogue, item: Item): Phrase[] {
  return traitsTextOf({ triggers: traitsOfItem(catalogue, item).triggers });
}

/** Each figure that would change if `item` took the place of `worn`. */
export function differencesOf(
  catalogue: Catalogue,
  item: Item,
  worn: Item,
): { change: Phrase; isGain: boolean }[] {
  const offered = traitsOfItem(catalogue, item).modifiers ?? {};
  const given = traitsOfItem(catalogue, worn).modifiers ?? {};
  return MODIFIER_NAMES.flatMap((name) => {
    const amount = (offered[name] ?? 0) - (given[name] ?? 0);
    const isGain = BETTER_WHEN_LOWER.includes(name) ? amount < 0 : amount > 0;
    return describeModifiers({ [name]: amount }).map((change) => ({ change, isGain }));
  });
}
