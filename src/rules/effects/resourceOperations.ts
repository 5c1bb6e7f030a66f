import { phrase } from '../core/phrase';
import type { SharedRules } from './operationRule';
import { loseStacks } from './stacks';
import type { Status } from './statuses';

interface ResourceOperationFields {
  /** Takes stacks from its source: all of them, unless it names an amount. */
  spend: { readonly status: Status; readonly amount?: number };
}

declare module './vocabulary' {
  interface SharedOperationFields extends ResourceOperationFields {}
}

export const RESOURCE_OPERATIONS: SharedRules<keyof ResourceOperationFields> = {
  spend: {
    reach: () => 'self',
    describe({ status, amount }) {
      const name = phrase(`resource.word.${status}`);
      if (amount === undefined) return phrase('resource.spendAll', { name });
      return phrase('resource.spend', { name, amount });
    },
    run: ({ status, amount }, { source }, host) => loseStacks(host, source, status, amount),
  },
};
