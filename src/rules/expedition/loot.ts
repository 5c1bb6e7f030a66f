import type { Pick } from '../battle/events';
import { fieldCardsOfferedTo, tacticCards } from '../cards/card';
import { sumOf } from '../core/numbers';
import { drawWeighted, pickSome, type Random } from '../core/random';
import type { RelicDef } from '../effects/vocabulary';
import type { ItemDef } from '../heroes/definitions';
import { modifiersOf } from '../heroes/stats';
import { relicsFor, type Kit } from '../relics/relicPool';
import type { ExpeditionCatalogue, RarityWeights } from './definitions';
import { heroesOf, ownedCards, relicModifiers, standingHeroes } from './party';
import type { Expedition, RunHero } from './state';

export function drawItems(
  random: Random,
  pool: readonly ItemDef[],
  count: number,
  weights: Partial<RarityWeights>,
): ItemDef[] {
  return drawWeighted(random, pool, count, (item) => weights[item.rarity] ?? 0);
}

function kitOf(expedition: Expedition): Kit {
  const { relics, modules } = expedition.run_state;
  return {
    hostName: 'field',
    classIds: heroesOf(expedition).map(({ class_id }) => class_id),
    cards: ownedCards(expedition).map(({ card }) => card),
    relics,
    hasModules: modules.length > 0,
  };
}

/** The ordinary relics that the party lacks and could use. */
export function relicsOnOffer(catalogue: ExpeditionCatalogue, expedition: Expedition): RelicDef[] {
  return relicsFor(catalogue, kitOf(expedition)).filter(({ ofBoss }) => !ofBoss);
}

export function drawBossRelics(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  random: Random,
  count: number,
): Pick[] {
  const pool = relicsFor(catalogue, kitOf(expedition)).filter(({ ofBoss }) => ofBoss);
  return pickSome(random, pool, count).map(({ id }) => ({ kind: 'relic', relic_id: id }));
}

export function drawRelics(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  random: Random,
  count: number,
  except: readonly string[] = [],
): Pick[] {
  const { relicRarity } = catalogue.expeditionTuning.rewards;
  const pool = relicsOnOffer(catalogue, expedition).filter(({ id }) => !except.includes(id));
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
      fieldCardsOfferedTo(catalogue, hero, heroesOf(expedition)).map((card) => ({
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
