import type { Pick } from '../battle/events';
import { cardsOfferedTo, tacticCards } from '../cards/card';
import { sumOf } from '../core/numbers';
import { drawWeighted, type Random } from '../core/random';
import type { RelicDef } from '../effects/vocabulary';
import type { ItemDef } from '../heroes/definitions';
import { modifiersOf } from '../heroes/stats';
import type { ExpeditionCatalogue, RarityWeights } from './definitions';
import { heroesOf, relicModifiers, standingHeroes } from './party';
import type { Expedition, RunHero } from './state';

export function drawItems(
  random: Random,
  pool: readonly ItemDef[],
  count: number,
  weights: Partial<RarityWeights>,
): ItemDef[] {
  return drawWeighted(random, pool, count, (item) => weights[item.rarity] ?? 0);
}

export function unownedRelics(catalogue: ExpeditionCatalogue, expedition: Expedition): RelicDef[] {
  const { relics } = expedition.run_state;
  return Object.values(catalogue.relics).filter((relic) => !relics.includes(relic.id));
}

export function drawRelics(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  random: Random,
  count: number,
  except: readonly string[] = [],
): Pick[] {
  const { relicRarity } = catalogue.expeditionTuning.rewards;
  const pool = unownedRelics(catalogue, expedition).filter(({ id }) => !except.includes(id));
  return drawWeighted(random, pool, count, (relic) => relicRarity[relic.rarity]).map((relic) => ({
    kind: 'relic',
    relic_id: relic.id,
  }));
}

/** The percentage chance that a choice of cards shows one more. */
export function extraCardChance(catalogue: ExpeditionCatalogue, expedition: Expedition): number {
  const fromRelics = relicModifiers(catalogue, expedition);
  const chanceOf = (hero: RunHero): number =>
    modifiersOf(catalogue, hero, fromRelics).extraOfferChance ?? 0;
  return Math.min(100, sumOf(standingHeroes(expedition), chanceOf));
}

export function drawCards(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  random: Random,
  count: number,
): Pick[] {
  const { cardRarity, cardSource } = catalogue.expeditionTuning.rewards;
  const pool = [
    ...heroesOf(expedition).flatMap((hero) =>
      cardsOfferedTo(catalogue, hero, heroesOf(expedition)).map((card) => ({
        card,
        heroId: hero.hero_id,
        weight: card.owner === hero.job_id ? cardSource.job : cardSource.class,
      })),
    ),
    ...tacticCards(catalogue.cards).map((card) => ({
      card,
      heroId: null,
      weight: cardSource.tactic,
    })),
  ];
  return drawWeighted(
    random,
    pool,
    count,
    ({ card, weight }) => weight * cardRarity[card.rarity],
  ).map(({ card, heroId }) => ({ kind: 'card', card_id: card.id, hero_id: heroId }));
}
