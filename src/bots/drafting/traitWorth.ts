import { faceOf } from '../../rules/cards/card';
import { lookup } from '../../rules/core/table';
import type { ExpeditionCatalogue } from '../../rules/expedition/definitions';
import type { Expedition, RunHero } from '../../rules/expedition/state';
import { holdingsOf } from '../../rules/heroes/equipment';
import { buildOf } from '../duel/build';
import { companyOf, holdingsOnRoad, heldBy, type Company } from './company';
import { worthPerTurn } from './effectWorth';
import { needsOf } from './needs';

/** A trait hears only the field, where fewer cards are played and so each one's energy goes further. */
const FIELD_PACE = 0.4;

/** The company as one hero sees it: with its own cards, its own gear and its own way of fighting. */
function companyOfHero(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  hero: RunHero,
): Company {
  const holdings = holdingsOnRoad(catalogue, expedition);
  const party = heldBy(companyOf(holdings), holdings, hero.hero_id);
  const deck = hero.deck.map((card) => faceOf(catalogue.cards, card));
  if (deck.length === 0) return party;
  const perks = holdingsOf(catalogue, hero).map((holding) => holding.perks);
  const { attacks, skills, block } = buildOf(deck, perks);
  const own = needsOf(deck, perks, hero.current_health / hero.max_health);
  const { control, flow, energy } = party.needs;
  const needs = { ...own, control, flow: flow / FIELD_PACE, energy: energy / FIELD_PACE };
  const shareOfCards = (deck.length * party.heroes) / holdings.deck.length;
  return { ...party, attacks, skills, block, needs, pace: FIELD_PACE, shareOfCards };
}

/** What each trait would give this hero in a turn of the field. */
export function traitAppraiser(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  hero: RunHero,
): (traitId: string) => number {
  const company = companyOfHero(catalogue, expedition, hero);
  return (id) => worthPerTurn(lookup(catalogue.traits, id).perks, company, 1 / company.heroes);
}
