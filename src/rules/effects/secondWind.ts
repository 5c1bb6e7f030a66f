import { percentOf } from '../core/numbers';
import { phrase } from '../core/phrase';
import type { Combatant } from './combatant';
import type { EffectHost } from './host';
import type { SharedRules } from './operationRule';

interface SecondWindFields {
  /** The next fatal blow leaves the source standing, with this percentage of its HP. */
  secondWind: { readonly percent: number };
}

declare module './vocabulary' {
  interface SharedOperationFields extends SecondWindFields {}
}

export const SECOND_WIND: SharedRules<keyof SecondWindFields> = {
  secondWind: {
    reach: () => 'self',
    describe: ({ percent }) => phrase('renown.secondWind', { percent }),
    run({ percent }, { source: { counters } }) {
      counters.secondWind = Math.max(counters.secondWind ?? 0, percent);
    },
  },
};

/** For a unit at 0 HP: spends its second wind, if it has one. */
export function catchSecondWind<Unit extends Combatant>(host: EffectHost<Unit>, unit: Unit): void {
  const percent = unit.counters.secondWind;
  if (!percent) return;
  unit.counters.secondWind = 0;
  unit.hp = Math.max(1, percentOf(unit.maxHp, percent));
  host.emit({ type: 'healed', targetId: unit.id, amount: unit.hp });
}
