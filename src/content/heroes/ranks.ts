/** A rank changes only the figure. It comes with a level, or in Trials with duels won. */
export const RANKS = [
  { id: 'novice', level: 1, duels: 0 },
  { id: 'veteran', level: 8, duels: 4 },
  { id: 'champion', level: 16, duels: 8 },
] as const;

export type Rank = (typeof RANKS)[number]['id'];
