import type { TowerWeapon } from '../../rules/battle/definitions';
import type { TowerPiece } from '../pieces';
import { towerLine } from './tower';

function bow(damage: number, attacksPerSecond: number, shot = 'arrow'): TowerWeapon {
  return { damage, attacksPerSecond, shot, damageType: 'physical', hitsAir: true };
}

export const ARCHER_TOWERS: readonly TowerPiece[] = towerLine(
  'archer',
  [
    { id: 'archer_1', cost: 70, range: 130, weapon: bow(5, 1.25) },
    { id: 'archer_2', cost: 110, range: 145, weapon: bow(10, 1.5) },
    { id: 'archer_3', cost: 160, range: 160, weapon: bow(14, 1.875) },
  ],
  [
    {
      id: 'marksman',
      cost: 230,
      range: 205,
      weapon: bow(68, 0.6, 'bullet'),
      abilities: [
        {
          id: 'snipers_shot',
          art: { glyph: 'headshot', colour: '#ffe9b0' },
          cost: 220,
          perks: {
            triggers: [{ on: 'hit', chance: 15, effects: [{ op: 'slay' }] }],
          },
        },
        {
          id: 'piercing_round',
          art: { glyph: 'pierced-body', colour: '#c3d2dc' },
          cost: 160,
          perks: {
            triggers: [
              {
                on: 'hit',
                effects: [
                  { op: 'strike', percent: 20, type: 'true' },
                  { op: 'buff', to: 'target', modifiers: { armour: -20 }, seconds: 5 },
                ],
              },
            ],
          },
        },
      ],
    },
    {
      id: 'thornwood',
      cost: 230,
      range: 165,
      weapon: bow(14, 3, 'thorn'),
      abilities: [
        {
          id: 'venom_tips',
          art: { glyph: 'poison-bottle', colour: '#8dde4a' },
          cost: 200,
          perks: {
            triggers: [{ on: 'hit', effects: [{ op: 'status', status: 'poison', amount: 1 }] }],
          },
        },
        {
          id: 'grasping_roots',
          art: { glyph: 'tree-roots', colour: '#c9a05c' },
          cost: 170,
          perks: {
            triggers: [
              {
                on: 'second',
                when: 'hasTarget',
                cooldown: 9,
                effects: [
                  { op: 'stun', to: 'splash', radius: 60, seconds: 2.5 },
                  { op: 'strike', to: 'splash', radius: 60, percent: 200 },
                ],
              },
            ],
          },
        },
      ],
    },
  ],
);
