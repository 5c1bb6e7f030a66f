// A legend as a candidate for the fourth place.
import { cardsOfferedTo, plainCard } from '../../cards/card';
import { refreshHealth } from '../../heroes/hero';
import type { ExpeditionCatalogue } from '../definitions';
import { newcomer, relicModifiers } from '../party';
import type { Expedition, RunHero } from '../state';
import { cardsToPassOn, type Legend } from './legend';
import { shadeOf } from './shade';

/**
 * It has a newcomer's gear and as many cards. Its first trait, and then each card of its own in
 * place of a starting one, comes only if it has the levels to pay with.
 */
function comeback(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  legend: Legend,
  usualLevel: number,
): RunHero {
  const { price, mostCards } = catalogue.expeditionTuning.legends;
  const { legend_id, class_id } = legend;
  const traits = legend.traits.slice(0, usualLevel > price.trait ? 1 : 0);
  const levelsLeft = usualLevel - 1 - traits.length * price.trait;
  const basics = newcomer(catalogue, expedition, legend, 1).deck;
  const offered = cardsOfferedTo(catalogue, { class_id, job_id: null });
  const own = cardsToPassOn(catalogue.cards, legend, offered)
    .filter((id) => basics.every(({ card_id }) => card_id !== id))
    .slice(0, Math.min(mostCards, Math.floor(levelsLeft / price.card)));
  const hero = {
    ...newcomer(catalogue, expedition, legend, 1 + levelsLeft - own.length * price.card),
    legend_id,
    traits,
    scars: [...legend.scars],
    deeds: legend.deeds.filter(({ trait_id }) => traits.includes(trait_id)),
    deck: [...basics.slice(0, basics.length - own.length), ...own.map(plainCard)],
  };
  refreshHealth(catalogue, hero, relicModifiers(catalogue, expedition));
  return hero;
}

/** The candidates with a legend in place of one: that of its own class, or else the last. */
export function withLegend(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  candidates: readonly RunHero[],
): RunHero[] {
  const living = expedition.run_state.legends.filter((each) => each !== shadeOf(expedition));
  const placeOf = (legend: Legend): number =>
    candidates.findIndex(({ class_id }) => class_id === legend.class_id);
  const legend = living.find((each) => placeOf(each) >= 0) ?? living[0];
  const replaced = legend && candidates.at(placeOf(legend));
  return candidates.map((hero) =>
    legend && hero === replaced ? comeback(catalogue, expedition, legend, hero.level) : hero,
  );
}
