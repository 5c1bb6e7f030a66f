// A legend met at an event node, in place of the node's own event.
import { cardsOfferedTo } from '../../cards/card';
import { phrase } from '../../core/phrase';
import { rollChance } from '../../core/random';
import { find, lookup } from '../../core/table';
import { createItem } from '../../heroes/equipment';
import type { ExpeditionCatalogue } from '../definitions';
import type { EventDef } from '../eventDefinitions';
import { give, type EffectRule } from '../eventEffectRule';
import { drawCards } from '../loot';
import { heroesOf } from '../party';
import { nodeStream } from '../position';
import type { Expedition, Prize } from '../state';
import { SHADE } from './definitions';
import { cardsToPassOn, type Legend } from './legend';

/** The run's first legend to have fallen. Where all won, one walks as a shade if another is left. */
export function shadeOf({ run_state: { legends } }: Expedition): Legend | undefined {
  return legends.find(({ ending }) => ending.defeat) ?? legends[1];
}

/** One of the catalogue's events, or the meeting with this run's shade. */
export function findEvent(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  id: string,
): EventDef | undefined {
  if (id !== SHADE) return find(catalogue.events, id);
  return shadeOf(expedition) && catalogue.expeditionTuning.legends.meeting;
}

/** The meeting, if the shade stands at the current node. */
export function dueShade(catalogue: ExpeditionCatalogue, run: Expedition): EventDef | undefined {
  const meeting = findEvent(catalogue, run, SHADE);
  if (!meeting || run.run_state.seen_events.includes(SHADE)) return undefined;
  const { shadeChance } = catalogue.expeditionTuning.legends;
  return rollChance(nodeStream(run, SHADE), shadeChance) ? meeting : undefined;
}

/** A card of the shade's that the party could be offered anyway, or else its gear, short of epic. */
function keepsakeOf(catalogue: ExpeditionCatalogue, expedition: Expedition): Prize | undefined {
  const shade = shadeOf(expedition);
  if (!shade) return undefined;
  const heroes = heroesOf(expedition);
  const cards = heroes.flatMap((hero) =>
    cardsToPassOn(catalogue.cards, shade, cardsOfferedTo(catalogue, hero, heroes))
      .filter((id) => hero.deck.every(({ card_id }) => card_id !== id))
      .map((card_id): Prize => ({ kind: 'card', card_id, hero_id: hero.hero_id })),
  );
  const gear = Object.values(shade.equipment).find(
    (item) => item && lookup(catalogue.items, item.item_id).rarity !== 'epic',
  );
  return cards[0] ?? (gear ? { kind: 'item', item: createItem(gear.item_id) } : undefined);
}

export const KEEPSAKE: EffectRule<'keepsake'> = {
  describe(_, { catalogue, expedition }) {
    const prize = keepsakeOf(catalogue, expedition);
    if (prize?.kind === 'card') {
      return phrase('legend.keepsake.card', { name: phrase(`card.${prize.card_id}.name`) });
    }
    if (prize?.kind !== 'item') return phrase('eventEffects.card');
    return phrase('legend.keepsake.item', { name: phrase(`item.${prize.item.item_id}.name`) });
  },
  apply(_, happening) {
    const { catalogue, expedition, random } = happening;
    const keepsake = keepsakeOf(catalogue, expedition);
    give(happening, keepsake ?? drawCards(catalogue, expedition, random, 1)[0]);
  },
};
