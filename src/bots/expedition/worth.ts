import type { Pick } from '../../rules/battle/events';
import type { FittedModule } from '../../rules/battle/modules/definitions';
import { faceOf, type DeckCard } from '../../rules/cards/card';
import { sumOf } from '../../rules/core/numbers';
import type { ExpeditionCatalogue } from '../../rules/expedition/definitions';
import { heroesOf, standingHeroes } from '../../rules/expedition/party';
import type { Expedition, Prize } from '../../rules/expedition/state';
import { displacedBy, moduleSaleValue } from '../../rules/expedition/wagonModules';
import type { Item } from '../../rules/heroes/definitions';
import { gainFrom, goldWorth } from '../battle/equipment';
import type { System } from '../bot';
import { companyOf, holdingsOnRoad, type Company } from '../drafting/company';
import { playWorth } from '../drafting/playWorth';
import { pickAppraiser } from '../drafting/pickWorth';
import { gainFromModule } from './moduleWorth';

/** A run as the skilled bot weighs it. Worth is a share of one hero's strength, for good. */
export interface Outlook {
  readonly catalogue: ExpeditionCatalogue;
  readonly expedition: Expedition;
  readonly worthOfPick: (pick: Pick) => number;
  readonly company: Company;
  readonly without?: System | undefined;
}

export function outlookOf(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  without?: System,
): Outlook {
  const holdings = holdingsOnRoad(catalogue, expedition);
  const worthOfPick = pickAppraiser(catalogue, holdings);
  return { catalogue, expedition, worthOfPick, company: companyOf(holdings), without };
}

export const WORTH = {
  hero: 1.5,
  level: 0.12,
  attribute: 0.03,
  relic: 0.25,
  cardPoint: 0.03,
  /** For all of one hero's HP and all of the wagon's, when they are nearly gone. */
  heroHealth: 0.5,
  wagonHealth: 1.2,
  upgrade: 0.06,
  potion: { common: 0.02, rare: 0.03, epic: 0.045 },
  item: { common: 0.04, rare: 0.14, epic: 0.28 },
};

export function worthOfGold({ expedition }: Outlook, amount: number): number {
  return goldWorth(amount, expedition.run_state.gold);
}

/** HP matters more the less is left. Both figures are shares of the maximum. */
export function healthWorth(now: number, change: number): number {
  const lackBefore = 1 - now;
  const lackAfter = Math.min(1, Math.max(0, lackBefore - change));
  return lackBefore * lackBefore - lackAfter * lackAfter;
}

export function worthOfRepair({ expedition }: Outlook, amount: number): number {
  const { current_health, max_health } = expedition.run_state.core_state;
  return WORTH.wagonHealth * healthWorth(current_health / max_health, amount / max_health);
}

export function worthOfRest({ expedition }: Outlook, percent: number): number {
  return sumOf(
    standingHeroes(expedition),
    (hero) => WORTH.heroHealth * healthWorth(hero.current_health / hero.max_health, percent / 100),
  );
}

export function worthOfItem({ catalogue, expedition, without }: Outlook, item: Item): number {
  if (without === 'equipment') return 0;
  return Math.max(0, ...heroesOf(expedition).map((hero) => gainFrom(catalogue, hero, item)));
}

export function worthOfModule(
  { catalogue, expedition, company, without }: Outlook,
  fitted: FittedModule,
): number {
  return without === 'modules'
    ? -Infinity
    : gainFromModule(catalogue, expedition, fitted, company.needs);
}

/** The module that makes room for this one is sold. */
function worthOfTradeIn(outlook: Outlook, { module_id }: FittedModule): number {
  const { catalogue, expedition } = outlook;
  const displaced = displacedBy(catalogue, expedition, module_id);
  return displaced ? worthOfGold(outlook, moduleSaleValue(catalogue, displaced)) : 0;
}

export function worthOfCard({ catalogue, company, without }: Outlook, card: DeckCard): number {
  if (without === 'cards') return 0;
  return WORTH.cardPoint * playWorth(faceOf(catalogue.cards, card), company);
}

export function worthOfPrize(outlook: Outlook, prize: Prize): number {
  switch (prize.kind) {
    case 'gold':
      return worthOfGold(outlook, prize.amount);
    case 'item':
      return worthOfItem(outlook, prize.item);
    case 'module':
      return worthOfModule(outlook, prize) + worthOfTradeIn(outlook, prize);
    case 'attribute':
      return WORTH.attribute * prize.amount;
    case 'revival':
      return WORTH.hero;
    case 'card':
    case 'relic':
      if (prize.kind === 'card' && outlook.without === 'cards') return 0;
      return WORTH.cardPoint * outlook.worthOfPick(prize);
  }
}
