import { remembered } from '../core/remembered';
import { lookup } from '../core/table';
import type { Power } from '../effects/combatant';
import { multiplyModifiers, sumModifiers } from '../effects/modifiers';
import type { Perks } from '../effects/vocabulary';
import { ITEM_TYPES, type Hero, type HeroCatalogue, type Item, type ItemDef } from './definitions';
import { callingHoldingsOf } from './calling';
import { renownPowersOf } from './renown';

export const MAX_UPGRADE_LEVEL = 3;

export function createItem(itemId: string, paid = 0): Item {
  return { item_id: itemId, upgrade_level: 0, paid };
}

/** Each item's perks, by the upgrade levels that have been asked for. */
const knownPerks = remembered<ItemDef, Perks[]>(() => []);

export function perksOfItem(catalogue: HeroCatalogue, { item_id, upgrade_level }: Item): Perks {
  const def = lookup(catalogue.items, item_id);
  const { perks, perUpgrade } = def;
  return (knownPerks(def)[upgrade_level] ??= {
    ...perks,
    modifiers: sumModifiers([perks.modifiers, multiplyModifiers(perUpgrade, upgrade_level)]),
  });
}

/** Puts an item on a hero; what it was wearing goes to the inventory. */
export function equip(catalogue: HeroCatalogue, hero: Hero, item: Item, inventory: Item[]): void {
  const { type } = lookup(catalogue.items, item.item_id);
  const worn = hero.equipment[type];
  if (worn) inventory.push(worn);
  hero.equipment = { ...hero.equipment, [type]: item };
}

/** The perks that a hero carries everywhere: its race's, class's and job's, its equipment, traits and scars. */
export function holdingsOf(catalogue: HeroCatalogue, hero: Hero): Power[] {
  const race = lookup(catalogue.races, hero.race_id);
  const holdings: Power[] = [{ origin: { kind: 'race', id: race.id }, perks: race.passive }];
  holdings.push(...callingHoldingsOf(catalogue, hero));
  for (const type of ITEM_TYPES) {
    const item = hero.equipment[type];
    if (!item) continue;
    const perks = perksOfItem(catalogue, item);
    holdings.push({ origin: { kind: 'item', id: item.item_id }, perks });
  }
  holdings.push(...renownPowersOf(catalogue, hero, 'field'));
  return holdings;
}
