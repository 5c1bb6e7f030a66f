import type { TowerWeapon } from '../../rules/battle/definitions';
import type { Perks } from '../../rules/effects/vocabulary';
import type { TowerPiece } from '../pieces';
import { towerLine } from './tower';

function gun(damage: number, attacksPerSecond: number, shot = 'shell'): TowerWeapon {
  return { damage, attacksPerSecond, shot, damageType: 'artillery', hitsAir: false };
}

function blast(splash: number): Perks {
  return { modifiers: { splash } };
}

export const ARTILLERY_TOWERS: readonly TowerPiece[] = towerLine(
  'artillery',
  [
    { id: 'artillery_1', cost: 125, range: 145, weapon: gun(13, 0.4), perks: blast(48) },
    { id: 'artillery_2', cost: 200, range: 155, weapon: gun(31, 0.4), perks: blast(52) },
    { id: 'artillery_3', cost: 280, range: 170, weapon: gun(54, 0.4), perks: blast(56) },
  ],
  [
    {
      id: 'big_cannon',
      cost: 360,
      range: 200,
      weapon: gun(108, 0.3),
      perks: blast(80),
      abilities: [
        {
          id: 'burning_pitch',
          art: { glyph: 'fire-zone', colour: '#ff9a3a' },
          cost: 240,
          perks: {
            triggers: [
              {
                on: 'hit',
                effects: [
                  {
                    op: 'zone',
                    look: 'fire',
                    radius: 48,
                    seconds: 3,
                    effects: [{ op: 'strike', percent: 12, type: 'true' }],
                  },
                ],
              },
            ],
          },
        },
        {
          id: 'concussion',
          art: { glyph: 'knocked-out-stars', colour: '#ffd84a' },
          cost: 230,
          perks: {
            triggers: [
              { on: 'hit', effects: [{ op: 'stun', to: 'splash', radius: 60, seconds: 1 }] },
            ],
          },
        },
      ],
    },
    {
      id: 'storm_coil',
      cost: 360,
      range: 170,
      weapon: gun(42, 0.75, 'lightning'),
      perks: { modifiers: { extraTargets: 3 } },
      abilities: [
        {
          id: 'forked_bolt',
          art: { glyph: 'lightning-branches', colour: '#8fe6ff' },
          cost: 240,
          perks: { modifiers: { extraTargets: 2 } },
        },
        {
          id: 'static_field',
          art: { glyph: 'tesla-coil', colour: '#8fe6ff' },
          cost: 220,
          perks: {
            triggers: [
              {
                on: 'second',
                when: 'hasTarget',
                cooldown: 3,
                effects: [{ op: 'strike', percent: 40, to: 'aoe' }],
              },
            ],
          },
        },
      ],
    },
  ],
);
