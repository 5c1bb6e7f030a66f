import type { Scaled } from '../effects/combatant';
import type { Operation } from '../effects/vocabulary';

/** How much one copy has added to each of its printed amounts in this fight. */
export type Grown = Readonly<Partial<Record<Scaled, number>>>;

function sortOf(operation: Operation, isBurden: boolean): Scaled | undefined {
  switch (operation.op) {
    case 'attack':
    case 'damage':
      // The HP that a card costs does not grow with it, but a burden's bite does.
      return operation.to === 'self' && !isBurden ? undefined : 'damage';
    case 'block':
    case 'heal':
      return operation.op;
    case 'status':
      return operation.status === 'poison' ? 'poison' : undefined;
    default:
      return undefined;
  }
}

export function grownEffects(
  effects: readonly Operation[],
  grown: Grown,
  isBurden: boolean,
): Operation[] {
  return effects.map((operation) => {
    const sort = sortOf(operation, isBurden);
    const added = sort && grown[sort];
    if (!added || !('amount' in operation) || operation.amount === undefined) return operation;
    return { ...operation, amount: Math.max(0, operation.amount + added) };
  });
}
