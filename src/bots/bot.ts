export const BOTS = ['idle', 'random', 'skilled', 'novice'] as const;

export type Bot = (typeof BOTS)[number];

/** What `skilled` can be denied, to measure how much each matters. */
export const SYSTEMS = [
  'cards',
  'towers',
  'equipment',
  'movement',
  'modules',
  'showdowns',
  'traits',
  'aiming',
] as const;

export type System = (typeof SYSTEMS)[number];
