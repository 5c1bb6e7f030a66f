import { phrase } from '../core/phrase';
import { isAlive } from './combatant';
import { dealHit } from './hits';
import type { SharedRules } from './operationRule';
import { recipientsOf } from './recipients';
import type { Aimed } from './vocabulary';

declare module './vocabulary' {
  interface SharedOperationFields {
    /** Each enemy reached attacks the source feebly, so many times. Thorns and grit answer. */
    goad: Aimed & { readonly times: number };
  }
}

const FEEBLE_DAMAGE = 1;

export const GOAD_OPERATION: SharedRules<'goad'> = {
  goad: {
    reach: () => 'target',
    describe: ({ times }) => phrase('op.goad', { amount: FEEBLE_DAMAGE, times }),
    run(operation, cast, host) {
      const { source: target, origin } = cast;
      const blow = { target, origin, base: FEEBLE_DAMAGE, percents: [] };
      for (const source of recipientsOf(host, cast, operation, 'target')) {
        for (let time = 0; time < operation.times && isAlive(source); time += 1) {
          dealHit(host, { ...blow, source, kind: 'attack', type: 'true' });
        }
      }
    },
  },
};
