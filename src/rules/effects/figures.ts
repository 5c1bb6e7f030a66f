import type { OperationText, Reader } from './operationRule';
import type { Operation, OperationName } from './vocabulary';

/** One number if they are all the same, or else their range, as `4–6`. */
export function rangeOf(figures: readonly number[]): number | string {
  const least = figures.reduce((a, b) => Math.min(a, b));
  const most = figures.reduce((a, b) => Math.max(a, b));
  return least === most ? least : `${least}–${most}`;
}

/**
 * The amount that an operation's text shows: its rule's `figures` if it is about to run, and
 * otherwise the printed amount at `percent`. A fraction is kept, so it may come to either neighbour:
 * that is written `4~5`, to tell it from a real range.
 */
export function shownAmount<Name extends OperationName>(
  rule: Pick<OperationText<Name>, 'figures'>,
  operation: Operation<Name> & { readonly amount: number },
  { now }: Reader,
  percent = 100,
): number | string {
  const figures = now && rule.figures?.(operation, now.cast, now.host);
  if (figures) return rangeOf(figures);
  const exact = Math.round(operation.amount * percent) / 100;
  return Number.isInteger(exact) ? exact : `${Math.floor(exact)}~${Math.ceil(exact)}`;
}
