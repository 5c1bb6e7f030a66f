/** Standard deviations that hold 95% of a normal distribution. */
const Z = 1.96;

/** The Wilson score interval of a win rate, which stays accurate for few runs and at 0 or 100%. */
export function winInterval(wins: number, runs: number): readonly [number, number] {
  const centre = wins + (Z * Z) / 2;
  const spread = Z * Math.sqrt((wins * (runs - wins)) / runs + (Z * Z) / 4);
  const whole = runs + Z * Z;
  return [Math.max(0, (centre - spread) / whole), Math.min(1, (centre + spread) / whole)];
}
