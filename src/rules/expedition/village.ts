import { canUpgrade } from '../cards/card';
import { percentOf } from '../core/numbers';
import { lookup } from '../core/table';
import { ITEM_TYPES, type Item } from '../heroes/definitions';
import { createItem } from '../heroes/equipment';
import type { CommandRules } from './commandRule';
import type { CardPlace, ExpeditionCommand, ExpeditionRefusal } from './commands';
import type { ExpeditionCatalogue } from './definitions';
import { drawItems } from './loot';
import { cardAt, changeHealth, findHero, heroOf, itemAt } from './party';
import { chapterOf, localGold, nodeStream, pendingOf, required } from './position';
import { ruleOnRoad } from './roadRules';
import type { Expedition, Visit } from './state';
import {
  canUpgradeItem,
  closeVisit,
  giveUpCard,
  giveUpItem,
  grant,
  pay,
  upgradeCard,
  upgradeItem,
} from './visit';
import { termOnRoad } from './sworn';

type ServiceType =
  | 'healHero'
  | 'reviveHero'
  | 'repairWagon'
  | 'upgradeItem'
  | 'upgradeCard'
  | 'removeCard'
  | 'buyItem';

/** Something a village does for gold. */
export type Service<Type extends ServiceType = ServiceType> = ExpeditionCommand<Type>;

interface ServiceRule<Type extends ServiceType> {
  /** Its price, or why it cannot be had at any price. */
  quote(
    catalogue: ExpeditionCatalogue,
    expedition: Expedition,
    service: Service<Type>,
  ): number | ExpeditionRefusal;
  deliver(
    catalogue: ExpeditionCatalogue,
    draft: Expedition,
    service: Service<Type>,
    visit: Visit,
    price: number,
  ): void;
}

/** What the village sells. An item's `paid` is its price. */
export function stockOf(catalogue: ExpeditionCatalogue, expedition: Expedition): Item[] {
  const random = nodeStream(expedition, 'shop');
  const { stockPerType } = catalogue.expeditionTuning.village;
  const { itemRarity } = chapterOf(catalogue, expedition);
  return ITEM_TYPES.flatMap((type) => {
    const pool = Object.values(catalogue.items).filter((item) => item.type === type);
    return drawItems(random, pool, stockPerType, itemRarity);
  }).map(({ id, price }) => createItem(id, price));
}

export function saleValue(catalogue: ExpeditionCatalogue, item: Item): number {
  return percentOf(item.paid, catalogue.expeditionTuning.village.sellRate);
}

/** The HP that one repair gives the wagon now. */
export function repairAmount(catalogue: ExpeditionCatalogue, expedition: Expedition): number {
  const { max_health, current_health } = expedition.run_state.core_state;
  return Math.min(catalogue.expeditionTuning.village.repair.health, max_health - current_health);
}

function removalRefusal(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  place: CardPlace,
): ExpeditionRefusal | null {
  if (!cardAt(expedition, place)) return 'noSuchCard';
  if (place.heroId === null) return null;
  const rest = heroOf(expedition, place.heroId).deck.toSpliced(place.index, 1);
  if (rest.length < catalogue.expeditionTuning.village.smallestDeck) return 'deckTooSmall';
  const canAttack = rest.some((card) => lookup(catalogue.cards, card.card_id).kind === 'attack');
  return canAttack ? null : 'lastAttack';
}

const SERVICES: { readonly [Type in ServiceType]: ServiceRule<Type> } = {
  healHero: {
    quote(catalogue, expedition, { heroId }) {
      const hero = findHero(expedition, heroId);
      if (!hero) return 'noSuchHero';
      if (hero.is_dead) return 'heroDown';
      const missing = hero.max_health - hero.current_health;
      const whole = localGold(catalogue, expedition, catalogue.expeditionTuning.village.heal);
      return missing > 0 ? Math.ceil((whole * missing) / hero.max_health) : 'fullHealth';
    },
    deliver: (_, draft, { heroId }) => changeHealth(heroOf(draft, heroId), 100),
  },
  reviveHero: {
    quote(catalogue, expedition, { heroId }) {
      const hero = findHero(expedition, heroId);
      if (!hero) return 'noSuchHero';
      if (!hero.is_dead) return 'heroStanding';
      if (termOnRoad(catalogue, expedition, 'fallenStayDown')) return 'forsworn';
      return localGold(catalogue, expedition, catalogue.expeditionTuning.village.revive);
    },
    deliver: (catalogue, draft, { heroId }, visit) =>
      grant(catalogue, draft, visit, { kind: 'revival', hero_id: heroId }),
  },
  repairWagon: {
    quote(catalogue, expedition) {
      const { health, price } = catalogue.expeditionTuning.village.repair;
      const amount = repairAmount(catalogue, expedition);
      if (amount <= 0) return 'fullHealth';
      return Math.ceil((localGold(catalogue, expedition, price) * amount) / health);
    },
    deliver(catalogue, draft) {
      draft.run_state.core_state.current_health += repairAmount(catalogue, draft);
    },
  },
  upgradeItem: {
    quote(catalogue, expedition, { place }) {
      const item = itemAt(expedition, place);
      if (!item) return 'noSuchItem';
      if (termOnRoad(catalogue, expedition, 'smithsBarred')) return 'forsworn';
      if (!canUpgradeItem(item)) return 'fullyUpgraded';
      const share = catalogue.expeditionTuning.village.upgradeItem[item.upgrade_level];
      return percentOf(lookup(catalogue.items, item.item_id).price, required(share, 'upgrade'));
    },
    deliver: (_, draft, { place }, visit, price) => upgradeItem(draft, visit, place, price),
  },
  upgradeCard: {
    quote(catalogue, expedition, { place }) {
      const card = cardAt(expedition, place);
      if (!card) return 'noSuchCard';
      if (termOnRoad(catalogue, expedition, 'smithsBarred')) return 'forsworn';
      if (!canUpgrade(catalogue.cards, card)) return 'fullyUpgraded';
      return localGold(catalogue, expedition, catalogue.expeditionTuning.village.upgradeCard);
    },
    deliver: (_, draft, { place }, visit) => upgradeCard(draft, visit, place),
  },
  removeCard: {
    quote(catalogue, expedition, { place }) {
      const { first, step } = catalogue.expeditionTuning.village.removeCard;
      const price = first + step * expedition.run_state.cards_removed;
      return removalRefusal(catalogue, expedition, place) ?? price;
    },
    deliver(_, draft, { place }, visit) {
      giveUpCard(draft, visit, place);
      draft.run_state.cards_removed += 1;
    },
  },
  buyItem: {
    quote(catalogue, expedition, { index }) {
      if (pendingOf(expedition, 'village').sold.includes(index)) return 'soldOut';
      return stockOf(catalogue, expedition)[index]?.paid ?? 'noSuchItem';
    },
    deliver(catalogue, draft, { index }, visit) {
      const item = required(stockOf(catalogue, draft)[index], 'item');
      pendingOf(draft, 'village').sold.push(index);
      grant(catalogue, draft, visit, { kind: 'item', item });
    },
  },
};

function ruleOf<Type extends ServiceType>(service: Service<Type>): ServiceRule<Type> {
  return SERVICES[service.type];
}

function quoteOf<Type extends ServiceType>(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  service: Service<Type>,
): number | ExpeditionRefusal {
  const quote = ruleOf(service).quote(catalogue, expedition, service);
  if (typeof quote !== 'number') return quote;
  return quote - percentOf(quote, ruleOnRoad(catalogue, expedition, 'villageDiscount'));
}

/** What a service costs here; `null` if it cannot be had at any price. */
export function priceOf<Type extends ServiceType>(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  service: Service<Type>,
): number | null {
  const quote = quoteOf(catalogue, expedition, service);
  return typeof quote === 'number' ? quote : null;
}

const PAID_SERVICE = {
  during: ['village'],
  refusal<Type extends ServiceType>(
    catalogue: ExpeditionCatalogue,
    expedition: Expedition,
    service: Service<Type>,
  ): ExpeditionRefusal | null {
    const quote = quoteOf(catalogue, expedition, service);
    if (typeof quote !== 'number') return quote;
    return quote > expedition.run_state.gold ? 'notEnoughGold' : null;
  },
  apply<Type extends ServiceType>(
    catalogue: ExpeditionCatalogue,
    draft: Expedition,
    service: Service<Type>,
  ): void {
    const { visit } = pendingOf(draft, 'village');
    const price = required(priceOf(catalogue, draft, service), 'service');
    pay(draft, visit, price);
    ruleOf(service).deliver(catalogue, draft, service, visit, price);
  },
} as const;

export const VILLAGE_RULES: CommandRules<ServiceType | 'sellItem' | 'leaveVillage'> = {
  healHero: PAID_SERVICE,
  reviveHero: PAID_SERVICE,
  repairWagon: PAID_SERVICE,
  upgradeItem: PAID_SERVICE,
  upgradeCard: PAID_SERVICE,
  removeCard: PAID_SERVICE,
  buyItem: PAID_SERVICE,
  sellItem: {
    during: ['village'],
    refusal(catalogue, expedition, { place }) {
      const item = itemAt(expedition, place);
      if (!item) return 'noSuchItem';
      return saleValue(catalogue, item) > 0 ? null : 'neverPaidFor';
    },
    apply(catalogue, draft, { place }) {
      const { visit } = pendingOf(draft, 'village');
      const item = giveUpItem(draft, visit, place);
      grant(catalogue, draft, visit, { kind: 'gold', amount: saleValue(catalogue, item) });
    },
  },
  leaveVillage: {
    during: ['village'],
    apply: (catalogue, draft, _, events) =>
      closeVisit(catalogue, draft, pendingOf(draft, 'village').visit, events),
  },
};
