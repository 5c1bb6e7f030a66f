import type { TowerWeapon } from '../../rules/battle/definitions';
import type { TowerPiece } from '../pieces';
import { towerLine } from './tower';

function wand(damage: number, attacksPerSecond: number, shot = 'magic'): TowerWeapon {
  return { damage, attacksPerSecond, shot, damageType: 'magic', hitsAir: true };
}

export const MAGE_TOWERS: readonly TowerPiece[] = towerLine(
  'mage',
  [
    { id: 'mage_1', cost: 100, range: 130, weapon: wand(15, 0.625) },
    { id: 'mage_2', cost: 160, range: 145, weapon: wand(36, 0.625) },
    { id: 'mage_3', cost: 240, range: 160, weapon: wand(63, 0.625) },
  ],
  [
    {
      id: 'arcanist',
      cost: 300,
      range: 185,
      weapon: wand(120, 0.5, 'shadow'),
      abilities: [
        {
          id: 'death_ray',
          art: { glyph: 'death-skull', colour: '#d9a0ff' },
          cost: 240,
          perks: {
            triggers: [{ on: 'second', when: 'hasTarget', cooldown: 7, effects: [{ op: 'slay' }] }],
          },
        },
        {
          id: 'banishment',
          art: { glyph: 'magic-portal', colour: '#c08bff' },
          cost: 230,
          perks: {
            triggers: [
              {
                on: 'hit',
                every: 3,
                effects: [
                  { op: 'strike', to: 'splash', radius: 48, percent: 50 },
                  { op: 'knockback', to: 'splash', radius: 48, distance: 110 },
                ],
              },
            ],
          },
        },
      ],
    },
    {
      id: 'frost_spire',
      cost: 300,
      range: 165,
      weapon: wand(49, 1, 'frost'),
      perks: {
        triggers: [
          {
            on: 'hit',
            effects: [{ op: 'buff', to: 'target', modifiers: { moveSpeed: -35 }, seconds: 2 }],
          },
        ],
      },
      abilities: [
        {
          id: 'blizzard',
          art: { glyph: 'snowflake-2', colour: '#c9f6ff' },
          cost: 240,
          perks: {
            triggers: [
              {
                on: 'second',
                when: 'hasTarget',
                cooldown: 12,
                effects: [
                  {
                    op: 'zone',
                    look: 'frost',
                    radius: 64,
                    seconds: 5,
                    modifiers: { moveSpeed: -40 },
                    effects: [{ op: 'strike', percent: 25 }],
                  },
                ],
              },
            ],
          },
        },
        {
          id: 'brittle_ice',
          art: { glyph: 'shattered-glass', colour: '#a8dcff' },
          cost: 180,
          perks: {
            triggers: [
              {
                on: 'hit',
                effects: [
                  {
                    op: 'buff',
                    to: 'splash',
                    radius: 48,
                    modifiers: { damageTaken: 25 },
                    seconds: 3,
                  },
                ],
              },
            ],
          },
        },
      ],
    },
  ],
);
