import { rollBetween } from '../core/random';
import { lookup } from '../core/table';
import type { Combatant } from '../effects/combatant';
import type { Cast } from '../effects/host';
import type { Growth, MakeCard } from '../effects/pileVocabulary';
import { report, type Dealer } from './dealer';
import { isBurden } from './keywords';
import { findCard, HAND_LIMIT, replaceCard, type PileCard, type Piles } from './piles';

/**
 * How many cards the party can make or bring back in a turn. Every other card is played at most
 * once in it, so this is what keeps every loop finite.
 */
export const MOST_ADDED_IN_A_TURN = 12;
/** Past this many wounds and curses in the piles, no more are made. */
export const MOST_BURDENS = 8;

export function mayAddCard(piles: Piles): boolean {
  return piles.addedThisTurn < MOST_ADDED_IN_A_TURN;
}

/** A card that the hand has no room for goes on top of the draw pile. Returns where it went. */
export function putInHand(piles: Piles, card: PileCard): 'hand' | 'draw' {
  const pile = piles.hand.length < HAND_LIMIT ? 'hand' : 'draw';
  piles[pile].push(card);
  return pile;
}

function place({ piles, random }: Dealer, card: PileCard, into: MakeCard['into']): typeof into {
  if (into === 'hand') return putInHand(piles, card);
  if (into === 'discard') piles.spent.push(card);
  else piles.draw.splice(rollBetween(random, 0, piles.draw.length), 0, card);
  return into;
}

export function burdensIn({ piles, cards }: Dealer): number {
  const inPlay = [...piles.draw, ...piles.hand, ...piles.spent, ...piles.discard];
  return inPlay.filter(({ card_id }) => isBurden(lookup(cards, card_id))).length;
}

/** Adds a new card like this one, if the limits allow. */
export function addCard(
  dealer: Dealer,
  like: Omit<PileCard, 'id'>,
  into: MakeCard['into'],
): boolean {
  const { piles } = dealer;
  const isHarm = isBurden(lookup(dealer.cards, like.card_id));
  if (!mayAddCard(piles) || (isHarm && burdensIn(dealer) >= MOST_BURDENS)) return false;
  piles.addedThisTurn += 1;
  piles.lastMadeId += 1;
  const card = { ...like, id: piles.lastMadeId };
  report(dealer, card, 'made', place(dealer, card, into));
  return true;
}

function modelFor(
  dealer: Dealer,
  { cardId, upgraded = false }: MakeCard,
  cast: Cast<Combatant>,
): Omit<PileCard, 'id'> | undefined {
  if (cardId === undefined) return findCard(dealer.piles, cast.pileCardId);
  const ownerId = dealer.table?.ownerFor(lookup(dealer.cards, cardId), cast) ?? null;
  return { card_id: cardId, upgraded, ownerId };
}

export function makeCards(dealer: Dealer, order: MakeCard, cast: Cast<Combatant>): void {
  const model = modelFor(dealer, order, cast);
  if (!model) return;
  // A curse that copies itself does so for the fight only.
  const isLasting = order.cardId && lookup(dealer.cards, model.card_id).kind === 'curse';
  for (let made = 0; made < order.count && addCard(dealer, model, order.into); made += 1) {
    if (isLasting) dealer.piles.curses = [...dealer.piles.curses, model];
  }
}

export function growCard(piles: Piles, { what, amount }: Growth, pileCardId?: number): void {
  const card = findCard(piles, pileCardId);
  if (!card) return;
  const grown = { ...card.grown, [what]: (card.grown?.[what] ?? 0) + amount };
  replaceCard(piles, { ...card, grown });
}
