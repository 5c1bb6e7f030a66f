import { phrase } from '../core/phrase';
import { isAlive } from './combatant';
import type { SharedRules } from './operationRule';
import type { Meddling } from './pileVocabulary';

interface MeddlingOperationFields {
  meddle: { readonly how: Meddling; readonly count: number };
  /** Returns the cards that its source took, and lifts its taxes. */
  unmeddle: object;
}

declare module './vocabulary' {
  interface SharedOperationFields extends MeddlingOperationFields {}
}

export const MEDDLING_OPERATIONS: SharedRules<keyof MeddlingOperationFields> = {
  meddle: {
    reach: () => 'self',
    figures: ({ count }) => [count],
    describe: ({ how, count }) => phrase(`meddling.${how}`, { count }),
    run({ how, count }, { source }, host) {
      // What the dead took would never be given back.
      if (!isAlive(source)) return;
      const cardIds = host.cards.meddle(how, count, source.id);
      if (cardIds.length > 0) host.emit({ type: 'meddled', targetId: source.id, how, cardIds });
    },
  },
  unmeddle: {
    reach: () => 'self',
    describe: () => phrase('meddling.undo'),
    run(_operation, { source }, host) {
      const cardIds = host.cards.unmeddle(source.id);
      if (cardIds.length === 0) return;
      host.emit({ type: 'meddled', targetId: source.id, how: 'undo', cardIds });
    },
  },
};
