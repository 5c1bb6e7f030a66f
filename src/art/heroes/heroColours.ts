/** None is green, which marks the selected hero, or red, which means danger. */
const HERO_COLOURS = ['#ffab2e', '#2fe8cf', '#7aa9ff', '#ff7ad9'] as const;
const PARTY_COLOUR = '#b8c2cc';

/** The colour of the hero at a place in the party. What belongs to no hero has the party's steel. */
export function heroColour(place: number): string {
  return HERO_COLOURS[place] ?? PARTY_COLOUR;
}
