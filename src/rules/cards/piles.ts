import { shuffled, type Random } from '../core/random';
import type { CardAccess } from '../effects/host';
import type { DeckCard } from './card';

export const HAND_LIMIT = 5;
export const TURN_ENERGY = 3;

/** One copy of a card in a fight. */
export interface PileCard extends DeckCard {
  readonly id: number;
  /** The combatant it acts from; `null` for a tactic. */
  readonly ownerId: number | null;
}

export interface Piles {
  /** The next card drawn is the last. */
  draw: PileCard[];
  hand: PileCard[];
  /** Played or discarded this turn. They cannot be drawn until the next, so no turn can loop. */
  spent: PileCard[];
  discard: PileCard[];
  /** Cards whose owner is down. */
  aside: PileCard[];
  energy: number;
  playedThisTurn: number;
}

export function createPiles(cards: readonly PileCard[], random: Random): Piles {
  const draw = shuffled(random, cards);
  return { draw, hand: [], spent: [], discard: [], aside: [], energy: 0, playedThisTurn: 0 };
}

export function copyPiles(piles: Piles): Piles {
  return {
    ...piles,
    draw: [...piles.draw],
    hand: [...piles.hand],
    spent: [...piles.spent],
    discard: [...piles.discard],
    aside: [...piles.aside],
  };
}

function drawCards(piles: Piles, count: number, random: Random): void {
  for (let drawn = 0; drawn < count && piles.hand.length < HAND_LIMIT; drawn += 1) {
    if (piles.draw.length === 0) piles.draw = shuffled(random, piles.discard.splice(0));
    const card = piles.draw.pop();
    if (card) piles.hand.push(card);
  }
}

export function beginTurn(piles: Piles, extraEnergy: number, random: Random): void {
  piles.discard.push(...piles.spent.splice(0));
  piles.energy = Math.max(0, TURN_ENERGY + extraEnergy);
  piles.playedThisTurn = 0;
  drawCards(piles, HAND_LIMIT, random);
}

export function cardInHand(piles: Piles, id: number): PileCard | undefined {
  return piles.hand.find((card) => card.id === id);
}

export function takeFromHand(piles: Piles, card: PileCard): void {
  piles.hand = piles.hand.filter((held) => held.id !== card.id);
}

export function discardCard(piles: Piles, card: PileCard): void {
  takeFromHand(piles, card);
  piles.spent.push(card);
}

export function discardHand(piles: Piles): void {
  piles.spent.push(...piles.hand.splice(0));
}

/** The card that a gift would push out of a full hand: the newest. */
export function displacedByGift({ hand }: Piles): PileCard | undefined {
  return hand[HAND_LIMIT - 1];
}

/** The card that it displaces, if any, goes on top of the draw pile. */
export function giveToHand(piles: Piles, card: PileCard): void {
  const displaced = displacedByGift(piles);
  if (displaced) {
    takeFromHand(piles, displaced);
    piles.draw.push(displaced);
  }
  piles.hand.push(card);
}

export function setAsideCardsOf(piles: Piles, ownerId: number): void {
  for (const pile of ['draw', 'hand', 'spent', 'discard'] as const) {
    piles.aside.push(...piles[pile].filter((card) => card.ownerId === ownerId));
    piles[pile] = piles[pile].filter((card) => card.ownerId !== ownerId);
  }
}

export function accessTo(piles: Piles, random: Random): CardAccess {
  return {
    draw: (count) => drawCards(piles, count, random),
    drawable: () => ({
      room: HAND_LIMIT - piles.hand.length,
      left: piles.draw.length + piles.discard.length,
    }),
    gainEnergy(amount) {
      piles.energy += amount;
    },
    inHand: () => piles.hand.length,
    playedThisTurn: () => piles.playedThisTurn,
  };
}
