// What effects can say about the party's cards.
import type { Scaled } from './combatant';
import type { Operation } from './vocabulary';

/** `discard` includes the cards that were played or discarded this turn. */
export type PileName = 'hand' | 'draw' | 'discard' | 'exhausted';

/** `fetch` brings a card to the hand, `copy` puts a copy there, and `top` makes it the next draw. */
export type CardFate = 'fetch' | 'discard' | 'exhaust' | 'copy' | 'top';

export interface MakeCard {
  /** Left out, it is a copy of the card that has this effect. */
  readonly cardId?: string;
  readonly count: number;
  readonly into: Exclude<PileName, 'exhausted'>;
  readonly upgraded?: boolean;
}

export interface MoveCards {
  readonly from: PileName;
  readonly fate: CardFate;
  readonly pick: 'chosen' | 'random' | 'all';
  /** One, unless it says otherwise. */
  readonly count?: number;
  /** A burden is a wound or a curse. */
  readonly only?: 'attack' | 'skill' | 'burden';
  /** What is fetched or copied costs nothing the next time that it is played. */
  readonly free?: boolean;
  /** The rest of a card does not wait for a choice. These do. */
  readonly afterwards?: readonly Operation[];
}

export interface Growth {
  readonly what: Scaled;
  readonly amount: number;
}

/** A card has `bitten` when it acts by itself on being drawn, discarded or held. */
export type CardNews = 'made' | 'discarded' | 'exhausted' | 'fetched' | 'retained' | 'bitten';

/**
 * What an enemy can do to the party's cards: `snatch` the dearest, `tax` the next to be played,
 * `devour` discards, or `scatter` some of the hand.
 */
export type Meddling = 'snatch' | 'tax' | 'devour' | 'scatter';
