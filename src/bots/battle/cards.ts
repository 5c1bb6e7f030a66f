import type { Battle } from '../../rules/battle/battle';
import { gripOnCard } from '../../rules/battle/bosses/fight';
import { casterOf, duoRefusal } from '../../rules/battle/cardTable';
import { ticksOf } from '../../rules/battle/clock';
import type { BattleCommand } from '../../rules/battle/commands';
import type { Pick } from '../../rules/battle/events';
import { fieldFaceOf } from '../../rules/battle/orders/cardAim';
import { refusalOf } from '../../rules/battle/simulation';
import { mutationsAnswered } from '../../rules/battle/waves/picks';
import { faceOf } from '../../rules/cards/card';
import { hasKeyword, isBurden } from '../../rules/cards/keywords';
import { likenessOf, type PileCard } from '../../rules/cards/piles';
import { canAfford } from '../../rules/cards/playCard';
import { lowestBy } from '../../rules/core/numbers';
import { holdingsInBattle } from '../drafting/company';
import { pickAppraiser } from '../drafting/pickWorth';
import { cardWorth } from '../duel/cardWorth';
import { bestAim } from './aims';
import { bestOf, type Policy } from './policy';

/** Energy is kept for a good play until the turn is nearly over, and then spent on any. */
const GOOD_PLAY = 3.5;
const SPEND_ANYWAY_TICKS = ticksOf(3.5);
const DISCARD_TICKS = ticksOf(2);
/** What a card that costs nothing counts as costing: the time to play it. */
const LEAST_COST = 0.3;
/** With less energy than this, a card that costs X is kept for the next turn. */
const LEAST_X = 2;
const SHEDDING_WORTH = 4;
const ANSWER_WORTH = 4;

function isTwin(a: PileCard, b: PileCard): boolean {
  return a.card_id === b.card_id && likenessOf(a) === likenessOf(b);
}

/** A wound or a curse that can be played away now. */
function isWorthShedding(battle: Battle, card: PileCard): boolean {
  const face = faceOf(battle.catalogue.cards, card);
  if (!isBurden(face) || !hasKeyword(face, 'exhaust')) return false;
  return refusalOf(battle, { type: 'playCard', pileCardId: card.id }) === undefined;
}

function bestPlay(battle: Battle, isAimed: boolean): BattleCommand | undefined {
  const { phase, piles, turnTicksLeft } = battle.state;
  if (phase !== 'waveRunning') return undefined;
  const free = piles.hand.filter((card) => !gripOnCard(battle, card));
  const hand = free.filter(
    (card, index) => !free.slice(0, index).some((other) => isTwin(card, other)),
  );
  const plays = hand.flatMap((card) => {
    const face = fieldFaceOf(battle, card);
    const aimed =
      canAfford(piles, face) &&
      !duoRefusal(battle, face) &&
      bestAim(battle, casterOf(battle, card.ownerId), face, isAimed);
    const cost = Math.max(LEAST_COST, face.costsX ? piles.energy : face.cost);
    if (face.costsX && piles.energy < LEAST_X) return [];
    if (aimed) return { card, aiming: aimed.aiming, worth: aimed.worth / cost };
    return isWorthShedding(battle, card) ? { card, aiming: {}, worth: SHEDDING_WORTH / cost } : [];
  });
  const good = GOOD_PLAY * (battle.setup.cards?.force ?? 1);
  const best = bestOf(plays, turnTicksLeft > SPEND_ANYWAY_TICKS ? good : 0);
  return best && { type: 'playCard', pileCardId: best.card.id, ...best.aiming };
}

export const playCards: Policy = (battle) => bestPlay(battle, true);

/** Chooses its cards as well, but only ever clicks them. */
export const playCardsUnaimed: Policy = (battle) => bestPlay(battle, false);

function isDeadWeight(battle: Battle, card: PileCard): boolean {
  const face = fieldFaceOf(battle, card);
  if (face.kind === 'power' || isBurden(face)) return false;
  if (face.whenDiscarded || duoRefusal(battle, face) === 'partnerDown') return true;
  const { modules } = battle.catalogue;
  const isFuel = battle.state.modules.some(
    ({ module_id }) => modules[module_id]?.fuel === 'discards',
  );
  if (isFuel || face.kind === 'attack') return isFuel;
  const aimed = bestAim(battle, casterOf(battle, card.ownerId), face);
  return (aimed?.worth ?? 0) < GOOD_PLAY;
}

/** As a turn ends, makes room for the next hand by dropping what is of no use. */
export const discardCards: Policy = (battle) => {
  const { phase, piles, turnTicksLeft } = battle.state;
  if (phase !== 'waveRunning' || turnTicksLeft > DISCARD_TICKS) return undefined;
  const worst = lowestBy(
    piles.hand.filter((card) => !gripOnCard(battle, card) && isDeadWeight(battle, card)),
    (card) => cardWorth(faceOf(battle.catalogue.cards, card)),
  );
  return worst && { type: 'discard', pileCardId: worst.id };
};

export function pickOffer(offer: number | null): Policy {
  return ({ state }) => (state.pick ? { type: 'pick', offer } : undefined);
}

/** Takes what is worth most, and an answer to the coming mutation is worth more. */
export function pickWell(isAllowed: (pick: Pick) => boolean): Policy {
  return (battle) => {
    const { pick } = battle.state;
    const wave = pick && battle.setup.waves[pick.waveIndex];
    if (!wave) return undefined;
    const worthOf = pickAppraiser(battle.catalogue, holdingsInBattle(battle, wave));
    const options = pick.offers.flatMap((offered, offer) => {
      const answers = mutationsAnswered(battle, wave, offered).length;
      const worth = worthOf(offered) + answers * ANSWER_WORTH;
      return isAllowed(offered) ? { offer, worth } : [];
    });
    return { type: 'pick', offer: bestOf(options)?.offer ?? null };
  };
}
