import { statusWorthOf } from './statusWorth';
import type { WorthRules } from './worthRule';
import { usualStacks } from '../duel/build';
import { harmWorth } from './play';

/** How many stacks spending them all usually takes. */
const USUALLY_SPENT = 2;
/** For each feeble blow: the grit that it gives, less its damage. */
const GOADED_POINTS = 0.5;

export const RESOURCE_OPERATION_WORTH: WorthRules<'spend' | 'goad'> = {
  goad: {
    usual: ({ times }, company) => times * (usualStacks('thorns', company) + GOADED_POINTS),
    onEnemy: ({ times }, play, enemy) =>
      harmWorth(play, enemy, times * play.cast.source.statuses.thorns) + times * GOADED_POINTS,
  },
  spend: {
    usual: ({ status, amount = USUALLY_SPENT }) => -amount * statusWorthOf(status).usual,
    onHero({ status, amount = Infinity }, _, hero) {
      return -Math.min(amount, hero.statuses[status]) * statusWorthOf(status).usual;
    },
  },
};
