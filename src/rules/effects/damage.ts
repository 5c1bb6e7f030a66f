/** Artillery is physical damage that ignores half of armour. */
export type DamageType = 'physical' | 'artillery' | 'magic' | 'true';

/** Both are percentages. */
export interface Armour {
  readonly armour: number;
  readonly magicArmour: number;
}

export const NO_ARMOUR: Armour = { armour: 0, magicArmour: 0 };

/** Armour is counted in half percents, so that artillery's share stays a whole number. */
const WHOLE = 200;

function absorbed(type: DamageType, { armour, magicArmour }: Armour): number {
  switch (type) {
    case 'physical':
      return armour * 2;
    case 'artillery':
      return armour;
    case 'magic':
      return magicArmour * 2;
    case 'true':
      return 0;
  }
}

/**
 * All damage in the game: `base` times each percentage, less armour, rounded down once. A hit that
 * would do any damage does at least 1.
 */
export function computeDamage(
  base: number,
  type: DamageType,
  armour: Armour,
  percents: readonly number[] = [],
): number {
  let numerator = base * Math.max(0, WHOLE - absorbed(type, armour));
  let denominator = WHOLE;
  for (const percent of percents) {
    if (percent === 100) continue;
    numerator *= Math.max(0, percent);
    denominator *= 100;
  }
  return numerator > 0 ? Math.max(1, Math.floor(numerator / denominator)) : 0;
}
