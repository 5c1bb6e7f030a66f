import type { Body, Carried } from '../units';

/**
 * The whole part of an amount. The unit keeps what is left, to the hundredth, and adds it to the
 * next such amount: 5.25 comes to 5, 5, 5 and then 6, so no small bonus is rounded away.
 */
export function carryFraction(unit: Body, what: Carried, amount: number): number {
  const hundredths = Math.round(amount * 100) + (unit.fractions[what] ?? 0);
  unit.fractions[what] = hundredths % 100;
  return Math.floor(hundredths / 100);
}
