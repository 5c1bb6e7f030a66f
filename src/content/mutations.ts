import type { MutationDef } from '../rules/battle/definitions';

export const MUTATIONS: readonly MutationDef[] = [
  { id: 'thick_hide', answer: 'Barrage', traits: { modifiers: { rangedResist: 35 } } },
  {
    id: 'splitting',
    answer: 'SuppressingFire',
    traits: { triggers: [{ on: 'death', effects: [{ op: 'split', count: 2, hpPercent: 15 }] }] },
  },
  {
    id: 'wrecker',
    answer: 'Escort',
    traits: { modifiers: { wagonDamage: 50, detectReachPercent: -60 } },
  },
  { id: 'swift', answer: 'TarPit', traits: { modifiers: { moveSpeed: 40, attackSpeed: 15 } } },
  { id: 'ironclad', answer: 'AcidFlask', traits: { modifiers: { armour: 15, magicArmour: 10 } } },
  {
    id: 'regenerating',
    answer: 'FocusFire',
    traits: {
      triggers: [{ on: 'second', effects: [{ op: 'healPercent', percent: 6, to: 'self' }] }],
    },
  },
  {
    id: 'volatile',
    answer: 'ShieldWall',
    traits: {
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
    answer: 'FirstAid',
    traits: {
      triggers: [
        { on: 'hit', chance: 25, effects: [{ op: 'status', status: 'poison', amount: 2 }] },
      ],
    },
  },
  {
    id: 'elusive',
    answer: 'Wildfire',
    traits: {
      triggers: [
        { on: 'hurt', cooldown: 5, effects: [{ op: 'status', status: 'dodge', amount: 1 }] },
      ],
    },
  },
  {
    id: 'shielded',
    answer: 'Miasma',
    traits: {
      triggers: [{ on: 'second', every: 4, effects: [{ op: 'shield', percent: 15, to: 'self' }] }],
    },
  },
  {
    id: 'vengeful',
    answer: 'Shockwave',
    traits: {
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
    answer: 'CallToArms',
    traits: {
      triggers: [{ on: 'death', effects: [{ op: 'freezeTower', radius: 150, seconds: 2 }] }],
    },
  },
];
