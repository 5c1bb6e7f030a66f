import type { Catalogue } from '../../../rules/catalogue';
import type { DeckCard } from '../../../rules/cards/card';
import { heroOf, ownedCards, ownedItems } from '../../../rules/expedition/party';
import { pendingOf } from '../../../rules/expedition/position';
import type { Expedition, Reward, RunHero } from '../../../rules/expedition/state';
import { priceOf, saleValue, stockOf } from '../../../rules/expedition/village';
import { upgradedItem } from '../../../rules/expedition/visit';
import type { Item } from '../../../rules/heroes/definitions';
import type { Order } from '../common/runProps';

export type CounterKind = 'upgradeItem' | 'upgradeCard' | 'buyItem' | 'sellItem' | 'removeCard';

/** One thing that can be done at a counter. */
export interface Deal {
  order: Order;
  goods: { item: Item } | { card: DeckCard };
  owner?: RunHero;
  /** The gold that changes hands; `null` if it cannot be done at any price. */
  price: number | null;
  /** The goods as they will be once the deal is done. */
  preview: Reward;
}

function ownerAt(run: Expedition, place: object & { heroId?: string | null }): RunHero | undefined {
  return place.heroId ? heroOf(run, place.heroId) : undefined;
}

function cardDeals(
  catalogue: Catalogue,
  run: Expedition,
  type: 'upgradeCard' | 'removeCard',
): Deal[] {
  return ownedCards(run).map(({ place, card }) => {
    const order = { type, place };
    const kind = type === 'upgradeCard' || card.upgraded ? 'card_upgrade' : 'card';
    return {
      order,
      goods: { card },
      owner: ownerAt(run, place),
      price: priceOf(catalogue, run, order),
      preview: { kind, card_id: card.card_id, hero_id: place.heroId },
    };
  });
}

export const DEALS: Readonly<
  Record<CounterKind, (catalogue: Catalogue, run: Expedition) => Deal[]>
> = {
  upgradeCard: (catalogue, run) => cardDeals(catalogue, run, 'upgradeCard'),
  removeCard: (catalogue, run) => cardDeals(catalogue, run, 'removeCard'),
  upgradeItem: (catalogue, run) =>
    ownedItems(run).map(({ place, item }) => {
      const order = { type: 'upgradeItem', place } as const;
      const price = priceOf(catalogue, run, order);
      const preview = { kind: 'item', item: price === null ? item : upgradedItem(item) } as const;
      return { order, goods: { item }, owner: ownerAt(run, place), price, preview };
    }),
  sellItem: (catalogue, run) =>
    ownedItems(run).map(({ place, item }) => ({
      order: { type: 'sellItem', place },
      goods: { item },
      owner: ownerAt(run, place),
      price: saleValue(catalogue, item),
      preview: { kind: 'item', item },
    })),
  buyItem: (catalogue, run) =>
    stockOf(catalogue, run).flatMap((item, index) => {
      if (pendingOf(run, 'village').sold.includes(index)) return [];
      const order = { type: 'buyItem', index } as const;
      const price = priceOf(catalogue, run, order);
      return { order, goods: { item }, price, preview: { kind: 'item', item } };
    }),
};
