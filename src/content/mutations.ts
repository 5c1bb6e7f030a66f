import type { MutationPiece } from './pieces';

export const MUTATIONS: readonly MutationPiece[] = [
  {
    id: 'thick_hide',
    art: { glyph: 'animal-hide', colour: '#ffd9a0' },
    answer: 'Barrage',
    perks: { modifiers: { rangedResist: 35 } },
  },
  {
    id: 'splitting',
    art: { glyph: 'split-body', colour: '#e3b8ff' },
    answer: 'SuppressingFire',
    perks: { triggers: [{ on: 'death', effects: [{ op: 'split', count: 2, hpPercent: 15 }] }] },
  },
  {
    id: 'wrecker',
    art: { glyph: 'hammer-break', colour: '#ff8a6a' },
    answer: 'Escort',
    perks: { modifiers: { wagonDamage: 50, detectReachPercent: -60 } },
  },
  {
    id: 'swift',
    art: { glyph: 'rabbit', colour: '#8fe6ff' },
    answer: 'TarPit',
    perks: { modifiers: { moveSpeed: 40, attackSpeed: 15 } },
  },
  {
    id: 'ironclad',
    art: { glyph: 'iron-mask', colour: '#dbe6ee' },
    answer: 'AcidFlask',
    perks: { modifiers: { armour: 15, magicArmour: 10 } },
  },
  {
    id: 'regenerating',
    art: { glyph: 'health-increase', colour: '#ff9ec0' },
    answer: 'FocusFire',
    perks: {
      triggers: [{ on: 'second', effects: [{ op: 'healPercent', percent: 6, to: 'self' }] }],
    },
  },
  {
    id: 'volatile',
    art: { glyph: 'unlit-bomb', colour: '#ffb52e' },
    answer: 'ShieldWall',
    perks: {
      triggers: [
        {
          on: 'death',
          effects: [
            {
              op: 'telegraph',
              shape: 'circle',
              at: 'self',
              look: 'fire',
              radius: 44,
              seconds: 1.5,
              effects: [{ op: 'strike', percent: 70 }],
            },
          ],
        },
      ],
    },
  },
  {
    id: 'venomous',
    art: { glyph: 'cobra', colour: '#b8f24e' },
    answer: 'FirstAid',
    perks: {
      triggers: [
        { on: 'hit', chance: 25, effects: [{ op: 'status', status: 'poison', amount: 2 }] },
      ],
    },
  },
  {
    id: 'elusive',
    art: { glyph: 'ghost', colour: '#d9f3ff' },
    answer: 'Wildfire',
    perks: {
      triggers: [
        { on: 'hurt', cooldown: 5, effects: [{ op: 'status', status: 'dodge', amount: 1 }] },
      ],
    },
  },
  {
    id: 'shielded',
    art: { glyph: 'bubble-field', colour: '#9fd0f5' },
    answer: 'Miasma',
    perks: {
      triggers: [{ on: 'second', every: 4, effects: [{ op: 'shield', percent: 15, to: 'self' }] }],
    },
  },
  {
    id: 'vengeful',
    art: { glyph: 'angry-eyes', colour: '#ff6a6a' },
    answer: 'Shockwave',
    perks: {
      triggers: [
        {
          on: 'death',
          effects: [
            {
              op: 'buff',
              to: 'allies',
              radius: 80,
              modifiers: { attackPercent: 30, moveSpeed: 30 },
              seconds: 3,
            },
          ],
        },
      ],
    },
  },
  {
    id: 'frostbound',
    art: { glyph: 'cold-heart', colour: '#bfeaff' },
    answer: 'CallToArms',
    perks: {
      triggers: [{ on: 'death', effects: [{ op: 'freezeTower', radius: 150, seconds: 2 }] }],
    },
  },
];
