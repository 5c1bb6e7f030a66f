import { cardPicture } from '../../../art/cards/cardPicture';
import type { Battle } from '../../../rules/battle/battle';
import type { PileCard } from '../../../rules/cards/piles';
import { lookup } from '../../../rules/core/table';
import { orderFor, pictureScaleOf } from '../../cards/useBakedPicture';
import type { BitmapOrder } from '../../kit/bitmaps';

export const HAND_CARD_WIDTH = 98;

/** The picture that one of a battle's cards shows in the hand. */
export function handPictureOf(battle: Battle, card: PileCard, pixelRatio: number): BitmapOrder {
  const { heroes } = battle.state;
  const { partner: partnerClass } = lookup(battle.catalogue.cards, card.card_id);
  const owner = heroes.find(({ id }) => id === card.ownerId);
  const partner = heroes.find(({ hero }) => hero.class_id === partnerClass);
  const { window } = cardPicture(card.card_id, owner?.hero, partner?.hero);
  return orderFor(window, pictureScaleOf(HAND_CARD_WIDTH, pixelRatio));
}
