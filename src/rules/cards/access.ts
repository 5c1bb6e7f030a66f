import type { CardAccess } from '../effects/host';
import { moveCards } from './choosing';
import { drawCards, type Dealer } from './dealer';
import { growCard, makeCards } from './making';
import { copyPiles, HAND_LIMIT } from './piles';
import { meddle, unmeddle } from './meddling';
import { countBlockedBlow } from './tempering';

/** How many an effect could draw. */
function leftToDraw({ piles, rule }: Dealer): number {
  return rule('drawsBarred') ? 0 : piles.draw.length + piles.discard.length;
}

export function accessTo(dealer: Dealer): CardAccess {
  const { piles } = dealer;
  return {
    draw: (count) => drawCards(dealer, Math.min(count, leftToDraw(dealer))),
    drawable: () => ({
      room: HAND_LIMIT - piles.hand.length,
      left: leftToDraw(dealer),
    }),
    gainEnergy(amount) {
      piles.energy = Math.max(0, piles.energy + amount);
    },
    make: (order, cast) => makeCards(dealer, order, cast),
    move: (order, cast) => moveCards(dealer, order, cast),
    grow: (growth, cast) => growCard(piles, growth, cast.pileCardId),
    meddle: (how, count, byId) => meddle(dealer, how, count, byId),
    unmeddle: (byId) => unmeddle(dealer, byId),
    blowBlocked: (unitId) => countBlockedBlow(dealer, unitId),
    inHand: () => piles.hand.length,
    playedThisTurn: () => piles.playedThisTurn,
    discardedThisTurn: () => piles.discardedThisTurn,
    exhausted: () => piles.exhausted.length,
  };
}

/** Copies of the piles to try effects on. */
export function rehearsalDealer({ piles, random, cards, rule }: Dealer): Dealer {
  return { piles: copyPiles(piles), random: { ...random }, cards, rule };
}
