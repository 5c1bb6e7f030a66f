// A card's earlier effects feed its later ones, as when it poisons and then doubles the poison.
import type { Operation } from '../../rules/effects/vocabulary';
import { discardsOf, isPiling, PILED_TURNS, type Build } from './build';

function primedBy<Setting extends Build>(operation: Operation, setting: Setting): Setting {
  if (operation.op === 'status' && isPiling(operation.status)) {
    const { status, amount } = operation;
    return { ...setting, [status]: setting[status] + amount / PILED_TURNS[status] };
  }
  const discarded = discardsOf(operation);
  return discarded > 0 ? { ...setting, discards: setting.discards + discarded / 2 } : setting;
}

/** The sum of a card's effects, each weighed after those before it have been done. */
export function worthInOrder<Setting extends Build>(
  operations: readonly Operation[],
  setting: Setting,
  worthOf: (operation: Operation, setting: Setting) => number,
): number {
  let total = 0;
  let primed = setting;
  operations.forEach((operation, index) => {
    // A Power outlasts what its card gave beside it.
    total += worthOf(operation, operation.op === 'power' ? setting : primed);
    if (index < operations.length - 1) primed = primedBy(operation, primed);
  });
  return total;
}
