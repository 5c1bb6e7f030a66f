import type { DeckCard } from '../../rules/cards/card';
import type { ForgeWay } from '../../rules/cards/forging';
import { usePrinted } from './usePrinted';

/** A card of a deck or an offer, or with an `id` a copy in a fight's piles. */
export type ShownCopy = DeckCard & { readonly id?: number };

/** One way of forging a card, and how far along it this copy is. */
export interface ShownWay extends ForgeWay {
  readonly value: number;
}

/** A copy in a fight carries progress only if it will outlast the fight. Any other shows no ways. */
export function useForgeWays(card: ShownCopy): ShownWay[] {
  const { ways = [] } = usePrinted().card(card);
  if (card.id !== undefined && !card.forging) return [];
  return ways
    .filter(({ feat }) => card.forging?.[feat] !== null)
    .map((way) => ({ ...way, value: Math.min(way.goal, card.forging?.[way.feat] ?? 0) }));
}

export function nearestWayOf(ways: readonly ShownWay[]): ShownWay | undefined {
  return ways.toSorted((a, b) => b.value / b.goal - a.value / a.goal)[0];
}
