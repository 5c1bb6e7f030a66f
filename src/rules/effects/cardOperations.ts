import { phrase, type Phrase } from '../core/phrase';
import { describeDeferred } from './describe';
import { shownAmount } from './figures';
import type { SharedRules } from './operationRule';
import type { Growth, MakeCard, MoveCards } from './pileVocabulary';

interface CardOperationFields {
  /** New cards. They last for the fight, but for a curse, which stays in the deck. */
  make: MakeCard;
  moveCards: MoveCards;
  /** The copy that has this effect gives more for the rest of the fight. */
  grow: Growth;
}

declare module './vocabulary' {
  interface SharedOperationFields extends CardOperationFields {}
}

function nameOf(cardId: string, upgraded = false): Phrase {
  const name = phrase(`card.${cardId}.name`);
  return upgraded ? phrase('cards.upgraded', { name }) : name;
}

function describeMove({ from, fate, pick, count = 1, only, free }: MoveCards): Phrase {
  const sort = phrase(`cardWord.sort.${only ?? 'any'}`, { count: pick === 'all' ? 1 : count });
  const cards = phrase(`cardWord.pick.${pick}`, { sort, number: count });
  const pile = phrase(`cardWord.pile.${from}`);
  const isWholeHand = from === 'hand' && pick === 'all' && !only;
  const where = from === 'hand' ? 'fromHand' : 'fromPile';
  const what = isWholeHand ? phrase('cardWord.pile.hand') : cards;
  const effect = phrase(`cardWord.${where}.${fate}`, { cards: what, pile });
  return free ? phrase('cardWord.free', { effect }) : effect;
}

export const CARD_OPERATIONS: SharedRules<keyof CardOperationFields> = {
  make: {
    reach: () => 'self',
    describe({ cardId, count, into, upgraded }) {
      const pile = phrase(`cardWord.pile.${into}`);
      if (cardId === undefined) return phrase('cardWord.makeCopy', { count, pile });
      return phrase('cardWord.make', { count, pile, name: nameOf(cardId, upgraded) });
    },
    run: (operation, cast, host) => host.cards.make(operation, cast),
  },
  moveCards: {
    reach: () => 'self',
    describe(operation, reader) {
      const effect = describeMove(operation);
      if (!operation.afterwards) return effect;
      const afterwards = describeDeferred(operation.afterwards, reader);
      return phrase('cardWord.afterwards', { effect, afterwards });
    },
    run: (operation, cast, host) => host.cards.move(operation, cast),
  },
  grow: {
    reach: () => 'self',
    describe(operation, reader) {
      const { what } = operation;
      const percent = what === 'poison' ? 100 : reader.scale(what);
      const amount = shownAmount(this, operation, reader, percent);
      return phrase(`cardWord.grow.${what}`, { amount });
    },
    run: (operation, cast, host) => host.cards.grow(operation, cast),
  },
};
