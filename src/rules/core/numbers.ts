export function percentOf(value: number, percent: number): number {
  return Math.floor((value * percent) / 100);
}

/** `value` with a percentage added, or taken away down to nothing. */
export function raisedBy(value: number, percent: number): number {
  return percentOf(value, Math.max(0, 100 + percent));
}

export function sumOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  let sum = 0;
  for (const item of items) sum += valueOf(item);
  return sum;
}

/** The first of the items with the lowest score. */
export function lowestBy<Item>(
  items: readonly Item[],
  scoreOf: (item: Item) => number,
): Item | undefined {
  let best: Item | undefined;
  let bestScore = Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (best !== undefined && score >= bestScore) continue;
    best = item;
    bestScore = score;
  }
  return best;
}
