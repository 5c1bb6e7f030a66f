import type { SkillDef } from '../../rules/battle/definitions';
import type { SkillSet } from '../../rules/frontier/definitions';

// A printed amount of damage grows with the hero's card power, so spells keep up as it levels.

const SPELLS: readonly SkillDef[] = [
  {
    id: 'reinforcements',
    cooldown: 15,
    earlyCallReduction: 100,
    effects: [{ op: 'muster', soldierId: 'farmer', count: 2, seconds: 20 }],
  },
  {
    id: 'rain_of_fire',
    cooldown: 70,
    earlyCallReduction: 60,
    effects: [
      {
        op: 'telegraph',
        shape: 'circle',
        at: 'aim',
        look: 'meteor',
        radius: 76,
        seconds: 0.8,
        effects: [{ op: 'damage', amount: 16 }],
      },
      { op: 'zone', look: 'fire', radius: 60, seconds: 5, effects: [{ op: 'damage', amount: 2 }] },
    ],
  },
];

const ACTIVE = { cooldown: 18, earlyCallReduction: 50 };
const ULTIMATE = { cooldown: 60, earlyCallReduction: 50 };

const HERO_SKILLS: readonly SkillDef[] = [
  {
    ...ACTIVE,
    id: 'ground_slam',
    effects: [
      {
        op: 'telegraph',
        shape: 'circle',
        at: 'self',
        look: 'quake',
        radius: 72,
        seconds: 0.3,
        effects: [
          { op: 'strike', percent: 180 },
          { op: 'stun', seconds: 2 },
        ],
      },
    ],
  },
  {
    ...ULTIMATE,
    id: 'last_bastion',
    effects: [
      { op: 'shield', to: 'allies', radius: 120, percent: 80 },
      { op: 'buff', modifiers: { attackPercent: 100, attackSpeed: 50, splash: 48 }, seconds: 12 },
    ],
  },
  {
    ...ACTIVE,
    id: 'pinning_arrow',
    effects: [
      { op: 'strike', percent: 500 },
      { op: 'stun', seconds: 3 },
    ],
  },
  {
    ...ULTIMATE,
    id: 'arrow_storm',
    effects: [
      {
        op: 'zone',
        look: 'quake',
        radius: 88,
        seconds: 6,
        modifiers: { moveSpeed: -25 },
        effects: [{ op: 'strike', percent: 150 }],
      },
    ],
  },
  {
    ...ACTIVE,
    id: 'rime_circle',
    effects: [
      {
        op: 'zone',
        look: 'frost',
        radius: 64,
        seconds: 4,
        modifiers: { moveSpeed: -50 },
        effects: [{ op: 'strike', percent: 35 }],
      },
    ],
  },
  {
    ...ULTIMATE,
    id: 'starfall',
    effects: [
      {
        op: 'telegraph',
        shape: 'circle',
        at: 'aim',
        look: 'shadow',
        radius: 92,
        seconds: 1,
        effects: [
          { op: 'damage', amount: 16, type: 'magic' },
          { op: 'stun', seconds: 2 },
        ],
      },
    ],
  },
  {
    ...ACTIVE,
    id: 'venom_flask',
    effects: [
      {
        op: 'zone',
        look: 'poison',
        radius: 60,
        seconds: 4,
        effects: [{ op: 'damage', amount: 3 }],
      },
    ],
  },
  {
    ...ULTIMATE,
    id: 'death_sentence',
    effects: [
      { op: 'strike', percent: 1500, type: 'true' },
      { op: 'buff', modifiers: { attackSpeed: 80, lifesteal: 50 }, seconds: 10 },
    ],
  },
];

export const SKILLS: readonly SkillDef[] = [...SPELLS, ...HERO_SKILLS];

export const SKILL_SETS: readonly SkillSet[] = [
  {
    id: 'warrior',
    heroName: 'Garrick',
    passive: {
      id: 'iron_will',
      traits: {
        modifiers: { armour: 10 },
        triggers: [{ on: 'kill', effects: [{ op: 'healPercent', to: 'allies', percent: 4 }] }],
      },
    },
    active: 'ground_slam',
    ultimate: 'last_bastion',
  },
  {
    id: 'archer',
    heroName: 'Sylvie',
    passive: { id: 'hawk_eye', traits: { modifiers: { critChance: 20, range: 10 } } },
    active: 'pinning_arrow',
    ultimate: 'arrow_storm',
  },
  {
    id: 'magician',
    heroName: 'Orin',
    passive: { id: 'ley_lines', traits: { modifiers: { spellHaste: 15 } } },
    active: 'rime_circle',
    ultimate: 'starfall',
  },
  {
    id: 'assassin',
    heroName: 'Rook',
    passive: {
      id: 'cutpurse',
      traits: { triggers: [{ on: 'kill', effects: [{ op: 'gold', amount: 2 }] }] },
    },
    active: 'venom_flask',
    ultimate: 'death_sentence',
  },
];
