import type { Garrison, SoldierDef } from '../../rules/battle/definitions';
import type { TowerPiece } from '../pieces';
import { towerLine } from './tower';

function squad(soldierId: string, respawnSeconds = 10): Garrison {
  return { soldierId, count: 3, respawnSeconds };
}

export const BARRACKS_TOWERS: readonly TowerPiece[] = towerLine(
  'barracks',
  [
    { id: 'barracks_1', cost: 70, range: 130, garrison: squad('militia') },
    { id: 'barracks_2', cost: 110, range: 130, garrison: squad('footman') },
    { id: 'barracks_3', cost: 160, range: 140, garrison: squad('knight') },
  ],
  [
    {
      id: 'paladin_hall',
      cost: 230,
      range: 150,
      garrison: squad('paladin', 12),
      abilities: [
        {
          id: 'lay_on_hands',
          art: { glyph: 'healing', colour: '#9bf06a' },
          cost: 150,
          perks: {
            triggers: [
              {
                on: 'second',
                every: 5,
                effects: [{ op: 'healPercent', percent: 10, to: 'allies', radius: 64 }],
              },
            ],
          },
        },
        {
          id: 'holy_strike',
          art: { glyph: 'winged-sword', colour: '#ffe36a' },
          cost: 230,
          perks: {
            triggers: [
              {
                on: 'hit',
                every: 4,
                effects: [{ op: 'strike', percent: 200, type: 'true', to: 'aoe', radius: 48 }],
              },
            ],
          },
        },
      ],
    },
    {
      id: 'berserker_lodge',
      cost: 230,
      range: 170,
      garrison: squad('berserker', 8),
      abilities: [
        {
          id: 'whirlwind',
          art: { glyph: 'whirlwind', colour: '#d8ecf5' },
          cost: 230,
          perks: {
            triggers: [
              {
                on: 'hurt',
                chance: 25,
                effects: [{ op: 'strike', percent: 110, to: 'aoe', radius: 52 }],
              },
            ],
          },
        },
        {
          id: 'bloodlust',
          art: { glyph: 'fangs', colour: '#ff7a66' },
          cost: 160,
          perks: {
            modifiers: { lifesteal: 40 },
            triggers: [
              { on: 'kill', effects: [{ op: 'buff', modifiers: { attackSpeed: 60 }, seconds: 6 }] },
            ],
          },
        },
      ],
    },
  ],
);

function soldier(id: string, hp: number, armour: number, damage: number): SoldierDef {
  return { id, hp, armour, magicArmour: 0, damage, attacksPerSecond: 1, speed: 80 };
}

export const SOLDIERS: readonly SoldierDef[] = [
  soldier('farmer', 30, 0, 2),
  soldier('militia', 40, 0, 2),
  soldier('footman', 75, 15, 4),
  soldier('knight', 115, 30, 7),
  { ...soldier('paladin', 190, 50, 10), magicArmour: 25 },
  { ...soldier('berserker', 230, 0, 20), attacksPerSecond: 1.25, speed: 100 },
];
