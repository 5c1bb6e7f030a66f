import type { Carried, Combatant } from './combatant';

function hundredthsOf(unit: Combatant, what: Carried, amount: number): number {
  return Math.round(amount * 100) + (unit.fractions[what] ?? 0);
}

/** What `carryFraction` would give. Asking changes nothing. */
export function nextWhole(unit: Combatant, what: Carried, amount: number): number {
  return Math.floor(hundredthsOf(unit, what, amount) / 100);
}

/**
 * The whole part of an amount. The unit keeps what is left, to the hundredth, and adds it to the
 * next such amount: 5.25 comes to 5, 5, 5 and then 6, so no small bonus is rounded away.
 */
export function carryFraction(unit: Combatant, what: Carried, amount: number): number {
  const hundredths = hundredthsOf(unit, what, amount);
  unit.fractions[what] = hundredths % 100;
  return Math.floor(hundredths / 100);
}
