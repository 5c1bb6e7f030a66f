import { faceOf } from '../../rules/cards/card';
import { isBurden } from '../../rules/cards/keywords';
import type { PileCard } from '../../rules/cards/piles';
import { lowestBy } from '../../rules/core/numbers';
import { USUAL_COMPANY } from '../drafting/company';
import { playWorth } from '../drafting/playWorth';
import { ENERGY_POINTS } from '../worth/sharedOperationWorth';
import type { Policy } from './policy';

const BURDEN_WORTH = -100;

export const chooseFirstCard: Policy = ({ state }) => {
  const card = state.piles.choice?.cards[0];
  return card && { type: 'chooseCard', pileCardId: card.id };
};

/** Takes the best card, or gives up the one that will be missed least. */
export const chooseCardWell: Policy = ({ catalogue, state }) => {
  const { choice } = state.piles;
  if (!choice) return undefined;
  const { fate, free } = choice.order;
  const worthOf = (card: PileCard): number => {
    const face = faceOf(catalogue.cards, card);
    if (isBurden(face) || (fate === 'discard' && face.whenDiscarded)) return BURDEN_WORTH;
    return playWorth(face, USUAL_COMPANY) + (free ? face.cost * ENERGY_POINTS : 0);
  };
  const sign = fate === 'discard' || fate === 'exhaust' ? 1 : -1;
  const card = lowestBy(choice.cards, (each) => sign * worthOf(each));
  return card && { type: 'chooseCard', pileCardId: card.id };
};
