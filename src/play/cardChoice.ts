import type { CardChoice, PileCard } from '../rules/cards/piles';
import type { Phrase } from '../rules/core/phrase';
import type { CardFate, PileName } from '../rules/effects/pileVocabulary';

/** What the player is asked, in either host. */
export interface CardChoiceView {
  readonly fate: CardFate;
  readonly from: PileName;
  readonly isFree: boolean;
  readonly left: number;
  readonly cards: readonly (PileCard & { readonly effects?: readonly Phrase[] })[];
}

export function choiceViewOf({ order, left, cards }: CardChoice): CardChoiceView {
  return { fate: order.fate, from: order.from, isFree: order.free ?? false, left, cards };
}
