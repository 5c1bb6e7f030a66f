import type { ItemDef } from '../../rules/heroes/definitions';
import { draw, give } from '../cards/operations';
import { item } from './item';

export const ARMOUR: readonly ItemDef[] = [
  item('leather_vest', 'ARMOR', 'common', { modifiers: { maxHp: 20, armour: 6 } }, { maxHp: 12 }),
  item(
    'chain_mail',
    'ARMOR',
    'common',
    { modifiers: { armour: 18, moveSpeed: -5 } },
    { armour: 4 },
  ),
  item(
    'pickle_barrel',
    'ARMOR',
    'common',
    {
      modifiers: { maxHp: 10, moveSpeed: -15 },
      triggers: [{ on: 'turnStart', effects: [{ op: 'shield', percent: 7, to: 'self' }] }],
    },
    { maxHp: 12 },
  ),
  item(
    'hedgehog_cloak',
    'ARMOR',
    'common',
    { modifiers: { armour: 8 }, triggers: [{ on: 'waveStart', effects: [give('thorns', 1)] }] },
    { armour: 2, maxHp: 6 },
  ),
  item(
    'masons_apron',
    'ARMOR',
    'common',
    {
      modifiers: { maxHp: 15, towerDamage: 8 },
      triggers: [
        {
          on: 'towerBuilt',
          effects: [{ op: 'towerBuff', modifiers: { attackSpeed: 30 }, seconds: 15 }],
        },
      ],
    },
    { maxHp: 6, towerDamage: 4 },
  ),
  item(
    'sage_robe',
    'ARMOR',
    'rare',
    {
      modifiers: { int: 8, magicArmour: 20, maxHp: 15 },
      triggers: [{ on: 'cardPlayed', effects: [{ op: 'shield', percent: 8, to: 'self' }] }],
    },
    { int: 2, maxHp: 10 },
  ),
  item(
    'thorn_plate',
    'ARMOR',
    'rare',
    {
      modifiers: { armour: 18 },
      triggers: [{ on: 'hurt', effects: [{ op: 'strike', percent: 30 }] }],
    },
    { armour: 4, maxHp: 8 },
  ),
  item(
    'toadskin_hood',
    'ARMOR',
    'rare',
    {
      modifiers: { maxHp: 30, poisonDamage: 20 },
      triggers: [{ on: 'hurt', chance: 50, effects: [give('poison', 2)] }],
    },
    { maxHp: 10, poisonDamage: 8 },
  ),
  item(
    'berserkers_harness',
    'ARMOR',
    'rare',
    {
      modifiers: { attackPercent: 20, damageTaken: 10 },
      triggers: [
        {
          on: 'hit',
          when: 'selfWounded',
          effects: [{ op: 'healPercent', percent: 2, to: 'self' }],
        },
      ],
    },
    { attackPercent: 5, maxHp: 8 },
  ),
  item(
    'wagoners_coat',
    'ARMOR',
    'rare',
    {
      modifiers: { armour: 12, wagonGuard: 15 },
      triggers: [{ on: 'wagonHurt', cooldown: 4, effects: [{ op: 'knockback', distance: 96 }] }],
    },
    { armour: 3, wagonGuard: 4 },
  ),
  item(
    'jesters_motley',
    'ARMOR',
    'rare',
    {
      modifiers: { agi: 8, maxHp: 20 },
      triggers: [
        { on: 'cardPlayed', when: 'skillCard', cooldown: 10, effects: [draw(1), give('dodge', 1)] },
      ],
    },
    { agi: 2, maxHp: 10 },
  ),
  item(
    'troll_hide',
    'ARMOR',
    'epic',
    {
      modifiers: { maxHpPercent: 25 },
      triggers: [
        { on: 'second', every: 3, effects: [{ op: 'healPercent', percent: 2, to: 'self' }] },
      ],
    },
    { maxHpPercent: 8 },
  ),
  item(
    'aegis_plate',
    'ARMOR',
    'epic',
    {
      modifiers: { armour: 20, magicArmour: 15 },
      triggers: [
        { on: 'turnStart', effects: [{ op: 'shield', percent: 8, to: 'allies', radius: 110 }] },
      ],
    },
    { armour: 3, magicArmour: 3, maxHp: 8 },
  ),
  item(
    'generals_cape',
    'ARMOR',
    'epic',
    {
      modifiers: { armour: 16, soldierHp: 30 },
      triggers: [
        {
          on: 'waveStart',
          effects: [{ op: 'muster', soldierId: 'footman', count: 2, seconds: 20 }],
        },
      ],
    },
    { armour: 3, soldierHp: 15 },
  ),
  item(
    'dragon_scale',
    'ARMOR',
    'epic',
    {
      modifiers: { armour: 20, rangedResist: 30 },
      triggers: [
        {
          on: 'hurt',
          cooldown: 6,
          effects: [
            {
              op: 'zone',
              look: 'fire',
              radius: 52,
              seconds: 3,
              effects: [{ op: 'strike', percent: 40, type: 'magic' }],
            },
          ],
        },
      ],
    },
    { armour: 3, maxHp: 14 },
  ),
];
