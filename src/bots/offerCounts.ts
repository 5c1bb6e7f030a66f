import { addCount, type Counts } from '../rules/battle/kpi';

/** What a run was offered and what it took: by a card or relic's id, `trait:id` or `module:id`. */
export interface OfferCounts {
  readonly offered: Counts;
  readonly taken: Counts;
}

export function traitKey(id: string): string {
  return `trait:${id}`;
}

/** Notes one choice. An option with no key, such as gold, is not counted. */
export function countOffer(
  { offered, taken }: OfferCounts,
  options: readonly (string | undefined)[],
  chosen: string | undefined,
): void {
  for (const key of options) if (key !== undefined) addCount(offered, key);
  if (chosen !== undefined) addCount(taken, chosen);
}
