import { CATALOGUE } from '../../src/content/catalogue';
import type { DeckCard } from '../../src/rules/cards/card';
import { after, battleEnd, reach } from './expedition';

/** A copy that is this many steps short of being forged into a card. */
export function nearly(intoId: string, short = 1): DeckCard {
  const { cardId, feat, goal } = CATALOGUE.cards[intoId]!.forgedFrom!;
  return { card_id: cardId, upgraded: false, forging: { [feat]: goal - short } };
}

/** A won battle in which the first hero's first Power Strike completed two ways. */
export function atAnvil(battle = reach('battle')) {
  const forging = { ...nearly('Headcount', 0).forging, ...nearly('BadMood', 0).forging };
  return after(battle, battleEnd(battle, { forging: [[forging, { kills: 2 }]] }));
}
