export const TICKS_PER_SECOND = 30;

export function ticksOf(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** The mean ticks between two attacks, to the hundredth. */
export function periodOf(attacksPerSecond: number): number {
  return Math.max(1, Math.round((100 * TICKS_PER_SECOND) / attacksPerSecond) / 100);
}
