import { shuffled, type Random } from '../core/random';
import type { Combatant } from '../effects/combatant';
import type { Cast } from '../effects/host';
import type { MoveCards, PileName, Meddling } from '../effects/pileVocabulary';
import type { CardInFight } from './card';
import type { Progress } from './feats';

export const HAND_LIMIT = 5;
export const TURN_ENERGY = 3;
/** The ids of cards made in a fight follow this, far above any that a host gives out. */
const MADE_IDS_AFTER = 1_000_000;
const LIVE_PILES = ['draw', 'hand', 'spent', 'discard', 'exhausted'] as const;

/** One copy of a card in a fight. */
export interface PileCard extends CardInFight {
  readonly id: number;
  /** The combatant it acts from; `null` for a tactic. */
  readonly ownerId: number | null;
}

/** An effect that takes cards from a pile, part of the way through, as plain data. */
export interface PendingMove {
  readonly order: MoveCards;
  readonly left: number;
  readonly moved: number;
  readonly sourceId: number;
  readonly targetId?: number;
  readonly cast: Pick<
    Cast<Combatant>,
    'point' | 'origin' | 'cardKind' | 'pileCardId' | 'energySpent'
  >;
}

export interface CardChoice extends PendingMove {
  readonly cards: readonly PileCard[];
}

/** A copy that can be forged and outlasts the fight. It is kept apart, since a Power leaves the piles. */
export interface Tempering extends Pick<PileCard, 'id' | 'card_id' | 'ownerId'> {
  readonly progress: Progress;
  /** The units that it has given block this turn, until one of them fully blocks a blow. */
  readonly guarded: readonly number[];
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
  exhausted: PileCard[];
  /** While one is open, the fight waits for it. */
  choice: CardChoice | null;
  laterChoices: readonly PendingMove[];
  /** Those that were gained in this fight, which the run keeps. */
  curses: readonly Omit<PileCard, 'id'>[];
  /** What living enemies have taken or taxed, each card as it was before. */
  meddled: readonly { readonly byId: number; readonly how: Meddling; readonly card: PileCard }[];
  tempering: readonly Tempering[];
  lastMadeId: number;
  energy: number;
  playedThisTurn: number;
  discardedThisTurn: number;
  /** Cards made or brought back. */
  addedThisTurn: number;
}

export function createPiles(cards: readonly PileCard[], random: Random): Piles {
  const draw = shuffled(random, cards);
  return {
    draw,
    hand: [],
    spent: [],
    discard: [],
    aside: [],
    exhausted: [],
    choice: null,
    laterChoices: [],
    curses: [],
    meddled: [],
    tempering: [],
    lastMadeId: MADE_IDS_AFTER,
    energy: 0,
    playedThisTurn: 0,
    discardedThisTurn: 0,
    addedThisTurn: 0,
  };
}

export function copyPiles(piles: Piles): Piles {
  return {
    ...piles,
    draw: [...piles.draw],
    hand: [...piles.hand],
    spent: [...piles.spent],
    discard: [...piles.discard],
    aside: [...piles.aside],
    exhausted: [...piles.exhausted],
  };
}

export function cardInHand(piles: Piles, id: number): PileCard | undefined {
  return piles.hand.find((card) => card.id === id);
}

export function takeFromHand(piles: Piles, card: PileCard): void {
  piles.hand = piles.hand.filter((held) => held.id !== card.id);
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
  for (const pile of LIVE_PILES) {
    piles.aside.push(...piles[pile].filter((card) => card.ownerId === ownerId));
    piles[pile] = piles[pile].filter((card) => card.ownerId !== ownerId);
  }
}

export function cardsIn(piles: Piles, pile: PileName): PileCard[] {
  return pile === 'discard' ? [...piles.discard, ...piles.spent] : [...piles[pile]];
}

export function findCard(piles: Piles, id: number | undefined): PileCard | undefined {
  return LIVE_PILES.flatMap((pile) => piles[pile]).find((card) => card.id === id);
}

export function removeCard(piles: Piles, { id }: PileCard): void {
  for (const pile of LIVE_PILES) piles[pile] = piles[pile].filter((card) => card.id !== id);
}

/** Cards never change, since copies of a state share them. A changed one takes the old one's place. */
export function replaceCard(piles: Piles, changed: PileCard): void {
  for (const pile of LIVE_PILES) {
    piles[pile] = piles[pile].map((card) => (card.id === changed.id ? changed : card));
  }
}

/** The same for two copies that would do the same. */
export function likenessOf({ card_id, upgraded, ownerId, discount, grown }: PileCard): string {
  return `${card_id} ${upgraded} ${ownerId} ${discount} ${grown && Object.values(grown).join()}`;
}
