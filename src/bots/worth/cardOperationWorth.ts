import { isBurden } from '../../rules/cards/keywords';
import { lookup } from '../../rules/core/table';
import type { CardFate, MoveCards } from '../../rules/effects/pileVocabulary';
import type { Operation } from '../../rules/effects/vocabulary';
import type { WorthRules } from './worthRule';

/** For one card that meets each fate, when it is chosen. */
const FATE_POINTS: Readonly<Record<CardFate, number>> = {
  fetch: 4,
  copy: 4,
  top: 1.5,
  discard: -0.7,
  exhaust: 0.5,
};
const MADE_POINTS = { hand: 3.5, draw: 1.5, discard: 1 };
const FREE_POINTS = 7;
const BURDEN_POINTS = 2;
const USUAL_HAND = 2.5;
/** How often a card is played again after it has grown. */
const LATER_PLAYS = 1.2;

function moveWorth({ fate, pick, count = 1, only, free }: MoveCards): number {
  if (only === 'burden') return BURDEN_POINTS;
  const chosen = FATE_POINTS[fate] + (free ? FREE_POINTS : 0);
  if (pick === 'chosen') return chosen * count;
  // A whole hand is thrown away only once the best of it has been played.
  if (pick === 'all' && fate === 'discard') return chosen * USUAL_HAND;
  return (chosen - 1) * (pick === 'all' ? USUAL_HAND : count);
}

/** What follows a discard has always had one. */
function sequelOf({ afterwards = [] }: Operation<'moveCards'>): Operation[] {
  return afterwards.map((each) =>
    each.when === 'hasDiscarded' ? { ...each, when: undefined } : each,
  );
}

function makeWorth({ count, into }: Operation<'make'>): number {
  return count * MADE_POINTS[into];
}

export const CARD_OPERATION_WORTH: WorthRules<'make' | 'moveCards' | 'grow'> = {
  make: {
    usual: makeWorth,
    onBattle(operation, { battle }) {
      const card = operation.cardId ? lookup(battle.catalogue.cards, operation.cardId) : undefined;
      return card && isBurden(card) ? -BURDEN_POINTS * operation.count : makeWorth(operation);
    },
  },
  moveCards: {
    usual: (operation, company, nested) =>
      moveWorth(operation) + nested.effects(sequelOf(operation), company),
    inDuel: (operation, build, nested) =>
      moveWorth(operation) + nested.effects(sequelOf(operation), build),
    onBattle: (operation) => moveWorth(operation) + (operation.afterwards ? FATE_POINTS.fetch : 0),
  },
  grow: { usual: ({ amount }) => amount * LATER_PLAYS, onBattle: ({ amount }) => amount },
};
