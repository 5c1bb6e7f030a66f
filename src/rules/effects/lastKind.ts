// A combatant remembers the kind of the last card that it played, from turn to turn.
import type { Combatant } from './combatant';
import type { CardKind } from './vocabulary';

/** Kept among its counters, which hold numbers. Any other kind follows nothing and repeats nothing. */
const MARKS: Partial<Record<CardKind, number>> = { attack: 1, skill: 2, power: 3 };

export function rememberKind({ counters }: Combatant, kind: CardKind): void {
  counters.lastKind = MARKS[kind] ?? 0;
}

export function repeatsKind({ counters }: Combatant, kind: CardKind | undefined): boolean {
  const mark = kind && MARKS[kind];
  return mark !== undefined && mark === counters.lastKind;
}
