export const TICKS_PER_SECOND = 30;

export function ticksOf(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** The ticks between two attacks. */
export function periodOf(attacksPerSecond: number): number {
  return Math.max(1, Math.round(TICKS_PER_SECOND / attacksPerSecond));
}
