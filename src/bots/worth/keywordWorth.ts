import type { CardFace } from '../../rules/cards/card';
import { hasKeyword, isBurden } from '../../rules/cards/keywords';
import type { Operation } from '../../rules/effects/vocabulary';

/** What a card that only takes up a draw is worth: less than any that is worth playing. */
const BURDEN_POINTS = -12;
/** The share of its gain that a card keeps if it can be played only once in a fight. */
const ONCE_ONLY = 0.7;
const HANDY_POINTS = 1;
/** A card that costs X fits whatever energy is left. */
const X_POINTS = 3;
/** How often each hook runs, for each time that the card is drawn. */
const HOOK_ODDS = { whenDrawn: 1, whenDiscarded: 0.3, whenHeld: 0.4 };

/** A card's worth to a deck, from what one play of it gains and from all that it does unplayed. */
export function worthInDeck(
  face: CardFace,
  played: number,
  worthOf: (effects: readonly Operation[]) => number,
): number {
  const { whenDrawn = [], whenDiscarded = [], whenHeld = [] } = face;
  if (isBurden(face)) return BURDEN_POINTS;
  const unplayed =
    worthOf(whenDrawn) * HOOK_ODDS.whenDrawn +
    worthOf(whenDiscarded) * HOOK_ODDS.whenDiscarded +
    worthOf(whenHeld) * HOOK_ODDS.whenHeld;
  const isHandy = hasKeyword(face, 'retain') || hasKeyword(face, 'innate');
  const share = hasKeyword(face, 'exhaust') && played > 0 ? ONCE_ONLY : 1;
  return played * share + unplayed + (isHandy ? HANDY_POINTS : 0) + (face.costsX ? X_POINTS : 0);
}
