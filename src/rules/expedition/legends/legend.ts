import type { DefeatReason } from '../../battle/events';
import type { CardDef, DeckCard } from '../../cards/card';
import { find, type Table } from '../../core/table';
import type { Hero, HeroCatalogue, Item } from '../../heroes/definitions';
import { reconcileRenown, type RenownCatalogue } from '../../heroes/renown';

/** Where and how a hero's road ended. */
export interface Ending {
  readonly chapter_id: string;
  /** The last fight. */
  readonly encounter_id: string;
  /** `null` for a victory. */
  readonly defeat: { readonly reason: DefeatReason; readonly wave: number } | null;
  /** The names of the rest of the party. */
  readonly companions: readonly string[];
}

type Remembered =
  | 'hero_display_name'
  | 'race_id'
  | 'class_id'
  | 'job_id'
  | 'level'
  | 'equipment'
  | 'traits'
  | 'scars'
  | 'deeds';

/** A hero of a finished Expedition, as it was at the end. */
export interface Legend extends Pick<Hero, Remembered> {
  readonly legend_id: string;
  readonly deck: readonly DeckCard[];
  readonly ending: Ending;
}

/** Sorts victors before the fallen. */
export function byVictory(a: Legend, b: Legend): number {
  return Number(a.ending.defeat !== null) - Number(b.ending.defeat !== null);
}

type LegendCatalogue = HeroCatalogue & RenownCatalogue & { readonly cards: Table<CardDef> };

/** Without whatever the catalogue no longer has. One whose race or class is gone is left out. */
export function knownLegends(catalogue: LegendCatalogue, legends: readonly Legend[]): Legend[] {
  const known = (item: Item | null): Item | null =>
    item && find(catalogue.items, item.item_id) ? item : null;
  return legends.flatMap((legend) => {
    const { race_id, class_id, job_id, traits, scars, deeds, deck } = legend;
    if (!find(catalogue.races, race_id) || !find(catalogue.classes, class_id)) return [];
    const renown = { traits, scars, deeds, deed_progress: {} };
    reconcileRenown(catalogue, renown);
    const { WEAPON, ARMOR, BOOTS } = legend.equipment;
    return {
      ...legend,
      job_id: find(catalogue.jobs, job_id ?? '')?.classId === class_id ? job_id : null,
      equipment: { WEAPON: known(WEAPON), ARMOR: known(ARMOR), BOOTS: known(BOOTS) },
      traits: renown.traits,
      scars: renown.scars,
      deeds: renown.deeds,
      deck: deck.filter(({ card_id }) => find(catalogue.cards, card_id)),
    };
  });
}

/** Its cards that are among `offered`, the last gained first. A forged one counts as what it was. */
export function cardsToPassOn(
  cards: Table<CardDef>,
  { deck }: Legend,
  offered: readonly CardDef[],
): string[] {
  const unforged = deck.map(({ card_id }) => cards[card_id]?.forgedFrom?.cardId ?? card_id);
  return [...new Set(unforged.toReversed())].filter((id) => offered.some((card) => card.id === id));
}
