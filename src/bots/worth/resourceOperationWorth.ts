import { statusWorthOf } from './statusWorth';
import type { WorthRules } from './worthRule';

/** How many stacks spending them all usually takes. */
const USUALLY_SPENT = 2;

export const RESOURCE_OPERATION_WORTH: WorthRules<'spend'> = {
  spend: {
    usual: ({ status, amount = USUALLY_SPENT }) => -amount * statusWorthOf(status).usual,
    onHero({ status, amount = Infinity }, _, hero) {
      return -Math.min(amount, hero.statuses[status]) * statusWorthOf(status).usual;
    },
  },
};
