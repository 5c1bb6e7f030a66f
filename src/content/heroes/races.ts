import type { RaceDef } from '../../rules/heroes/definitions';

export const RACES: readonly RaceDef[] = [
  {
    id: 'human',
    growth: { str: 1, agi: 1, int: 1, range: 1 },
    passive: { modifiers: { extraOfferChance: 25 } },
  },
  {
    id: 'elf',
    growth: { str: 0, agi: 1, int: 1, range: 3 },
    passive: { modifiers: { attackPerFoe: 4 } },
  },
  {
    id: 'dwarf',
    growth: { str: 2, agi: 0, int: 0, range: 0 },
    passive: { modifiers: { bossDamage: 50 } },
  },
  {
    id: 'demon',
    growth: { str: 0, agi: 0, int: 2, range: 0 },
    passive: {
      triggers: [
        { on: 'kill', effects: [{ op: 'buff', modifiers: { attackPercent: 3 }, stacks: 30 }] },
      ],
    },
  },
];
