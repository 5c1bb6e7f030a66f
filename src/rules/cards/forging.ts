// Forging between fights: the ways that a card has, and what becomes of a deck.
import type { Table } from '../core/table';
import type { CardDef, DeckCard } from './card';
import type { Feat, Progress } from './feats';

export interface ForgeWay {
  readonly feat: Feat;
  readonly goal: number;
  /** The id of the card that it leads to. */
  readonly into: string;
}

/** A complete way of the card at some index of a deck. */
export interface ReadyWay {
  readonly index: number;
  readonly card: DeckCard;
  readonly way: ForgeWay;
  /** Whether forging it would close this way for another copy. */
  readonly hasRival: boolean;
}

const NO_WAYS: readonly ForgeWay[] = [];
const waysByTable = new WeakMap<Table<CardDef>, Map<string, ForgeWay[]>>();

function gatherWays(cards: Table<CardDef>): Map<string, ForgeWay[]> {
  const ways = new Map<string, ForgeWay[]>();
  for (const { id: into, forgedFrom } of Object.values(cards)) {
    if (!forgedFrom) continue;
    const { cardId, feat, goal } = forgedFrom;
    ways.set(cardId, [...(ways.get(cardId) ?? []), { feat, goal, into }]);
  }
  waysByTable.set(cards, ways);
  return ways;
}

export function waysOf(cards: Table<CardDef>, cardId: string): readonly ForgeWay[] {
  return (waysByTable.get(cards) ?? gatherWays(cards)).get(cardId) ?? NO_WAYS;
}

function completeWaysOf(cards: Table<CardDef>, { card_id, forging }: DeckCard): ForgeWay[] {
  return waysOf(cards, card_id).filter(({ feat, goal }) => (forging?.[feat] ?? 0) >= goal);
}

function isRival(other: DeckCard, card: DeckCard, { feat }: ForgeWay): boolean {
  return other.card_id === card.card_id && other.forging?.[feat] !== null;
}

export function readyWaysIn(cards: Table<CardDef>, deck: readonly DeckCard[]): ReadyWay[] {
  return deck.flatMap((card, index) =>
    completeWaysOf(cards, card).map((way) => ({
      index,
      card,
      way,
      hasRival: deck.toSpliced(index, 1).some((other) => isRival(other, card, way)),
    })),
  );
}

/** Whether a card is ready that the player has not yet been asked about. */
export function callsForAnvil(cards: Table<CardDef>, deck: readonly DeckCard[]): boolean {
  return readyWaysIn(cards, deck).some(({ card }) => !card.is_put_off);
}

export function forgedCard({ upgraded }: DeckCard, into: string): DeckCard {
  return { card_id: into, upgraded };
}

/**
 * The deck with one card forged, or `undefined` if it has no such way complete. A name is given
 * once, so the deck's other copies must find another way.
 */
export function withForged(
  cards: Table<CardDef>,
  deck: readonly DeckCard[],
  index: number,
  into: string,
): DeckCard[] | undefined {
  const card = deck[index];
  const way = card && completeWaysOf(cards, card).find((each) => each.into === into);
  if (!way) return undefined;
  const closed = deck.map((other) => {
    if (!isRival(other, card, way)) return other;
    return { ...other, forging: { ...other.forging, [way.feat]: null } };
  });
  return closed.with(index, forgedCard(card, into));
}

/** The deck as the player leaves the anvil. What is still ready stays so, without asking again. */
export function putOff(cards: Table<CardDef>, deck: readonly DeckCard[]): DeckCard[] {
  return deck.map((card) =>
    completeWaysOf(cards, card).length > 0 ? { ...card, is_put_off: true } : card,
  );
}

/** `progress` has an entry for each card of the deck that can be forged, in the deck's order. */
export function withProgress(
  cards: Table<CardDef>,
  deck: readonly DeckCard[],
  progress: readonly Progress[] = [],
): DeckCard[] {
  const remaining = [...progress];
  return deck.map((card) => {
    const forging = waysOf(cards, card.card_id).length > 0 ? remaining.shift() : undefined;
    if (!forging || Object.keys(forging).length === 0) return card;
    const after = { card_id: card.card_id, upgraded: card.upgraded, forging };
    const hasNews = completeWaysOf(cards, after).length > completeWaysOf(cards, card).length;
    return hasNews ? after : { ...card, forging };
  });
}
