/**
 * An amount of which ever less is of use past `whole`: it grows by the power of 3/4 from there.
 * Square roots give that alike in every engine.
 */
export function dwindled(amount: number, whole: number): number {
  if (amount <= whole) return amount;
  const times = amount / whole;
  return whole * Math.sqrt(times * Math.sqrt(times));
}
