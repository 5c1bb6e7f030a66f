// What enemies do to the party's cards, and how it is undone when they fall.
import { shuffled } from '../core/random';
import { isAlive } from '../effects/combatant';
import type { Meddling } from '../effects/pileVocabulary';
import { faceOf } from './card';
import { discardCard, type Dealer } from './dealer';
import { isBurden } from './keywords';
import {
  cardsIn,
  findCard,
  giveToHand,
  HAND_LIMIT,
  removeCard,
  replaceCard,
  TURN_ENERGY,
  type PileCard,
} from './piles';

/** The cards that it would fall on, likeliest first. No enemy wants a wound. */
function victimsOf({ piles, cards, random }: Dealer, how: Meddling): PileCard[] {
  const isWanted = (card: PileCard): boolean => !isBurden(faceOf(cards, card));
  const costOf = (card: PileCard): number => faceOf(cards, card).cost;
  const hand = piles.hand.filter(isWanted);
  const discards = cardsIn(piles, 'discard').filter(isWanted);
  const coming = [...hand, ...piles.draw.filter(isWanted).toReversed(), ...discards];
  // A hand's worth of cards is always left to play with.
  const spare = Math.max(0, coming.length - HAND_LIMIT);
  switch (how) {
    case 'snatch': {
      const inReach = hand.length > 0 ? hand : coming;
      return inReach.toSorted((a, b) => costOf(b) - costOf(a)).slice(0, spare);
    }
    case 'devour':
      return discards.toReversed().slice(0, spare);
    case 'tax':
      return coming.filter((card) => !card.discount && costOf(card) < TURN_ENERGY);
    case 'scatter':
      return shuffled(random, hand);
  }
}

/** Gives the ids, in the catalogue, of the cards that it fell on. */
export function meddle(dealer: Dealer, how: Meddling, count: number, byId: number): string[] {
  const { piles } = dealer;
  // The cards of an open choice have to stay where they are.
  const victims = piles.choice ? [] : victimsOf(dealer, how).slice(0, count);
  for (const card of victims) {
    if (how === 'scatter') {
      discardCard(dealer, card);
      continue;
    }
    if (how === 'tax') replaceCard(piles, { ...card, discount: -1 });
    else removeCard(piles, card);
    piles.meddled = [...piles.meddled, { byId, how, card }];
  }
  return victims.map(({ card_id }) => card_id);
}

/** A snatched card returns to the hand, and a devoured one to the discards. */
export function unmeddle({ piles, table }: Dealer, byId: number): string[] {
  const own = piles.meddled.filter((each) => each.byId === byId);
  piles.meddled = piles.meddled.filter((each) => each.byId !== byId);
  const restored: string[] = [];
  for (const { how, card } of own) {
    if (how === 'tax') {
      const taxed = findCard(piles, card.id);
      if ((taxed?.discount ?? 0) >= 0) continue;
      if (taxed) replaceCard(piles, { ...taxed, discount: 0 });
    } else if (table && !isAlive(table.casterOf(card.ownerId))) piles.aside.push(card);
    else if (how === 'snatch') giveToHand(piles, card);
    else piles.discard.push(card);
    restored.push(card.card_id);
  }
  return restored;
}
