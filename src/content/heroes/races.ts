import type { RaceDef } from '../../rules/heroes/definitions';
import { draw, energy, give, heal } from '../cards/operations';

export const RACES: readonly RaceDef[] = [
  {
    id: 'human',
    growth: { str: 1, agi: 1, int: 1, range: 1 },
    passive: { modifiers: { extraOfferChance: 25 } },
    card: 'MakeDo',
    inFrontier: { modifiers: { spellHaste: 15 } },
    inTrials: { triggers: [{ on: 'cardPlayed', every: 8, effects: [energy(1), draw(1)] }] },
  },
  {
    id: 'elf',
    growth: { str: 0, agi: 1, int: 1, range: 3 },
    passive: { modifiers: { attackPerFoe: 4 } },
    card: 'LongView',
    inTrials: { triggers: [{ on: 'fightStart', effects: [give('dodge', 1)] }] },
  },
  {
    id: 'dwarf',
    growth: { str: 2, agi: 0, int: 0, range: 0 },
    passive: { modifiers: { bossDamage: 50 } },
    card: 'Kneecapper',
    inTrials: { triggers: [{ on: 'fightStart', effects: [give('thorns', 1)] }] },
  },
  {
    id: 'demon',
    growth: { str: 0, agi: 0, int: 2, range: 0 },
    passive: {
      triggers: [
        { on: 'kill', effects: [{ op: 'buff', modifiers: { attackPercent: 3 }, stacks: 30 }] },
      ],
    },
    card: 'SoulSnack',
    inTrials: { triggers: [{ on: 'kill', effects: [give('strength', 1), heal(1)] }] },
  },
];
