import { draw, give } from '../cards/operations';
import { item, type ItemPiece } from './item';

export const ARMOUR: readonly ItemPiece<'ARMOR'>[] = [
  item(
    'leather_vest',
    'ARMOR',
    'common',
    { modifiers: { maxHp: 20, armour: 6 } },
    { maxHp: 12 },
    { shape: 'vest', colour: '#b0702f', trim: '#fbefcd' },
  ),
  item(
    'chain_mail',
    'ARMOR',
    'common',
    { modifiers: { armour: 18, moveSpeed: -5 } },
    { armour: 4 },
    { shape: 'mail', colour: '#b5c2cf', trim: '#74441f' },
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
    { shape: 'barrel', colour: '#c98a42', trim: '#dd3b2e' },
  ),
  item(
    'hedgehog_cloak',
    'ARMOR',
    'common',
    { modifiers: { armour: 8 }, triggers: [{ on: 'waveStart', effects: [give('thorns', 1)] }] },
    { armour: 2, maxHp: 6 },
    { shape: 'quills', colour: '#7a5238', trim: '#e5c79a' },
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
    { shape: 'apron', colour: '#4a7fb8', trim: '#fbefcd' },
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
    { shape: 'robe', colour: '#6a4bd6', trim: '#ffc531' },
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
    { shape: 'plate', colour: '#3f8a52', trim: '#7a2838', ornament: 'thorns' },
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
    { shape: 'toad', colour: '#8fbf3a', trim: '#8a46d6' },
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
    { shape: 'harness', colour: '#b8322a', trim: '#8a8f9c', ornament: 'skull' },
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
    { shape: 'coat', colour: '#c4924a', trim: '#7a4a2a', ornament: 'wheel' },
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
    { shape: 'motley', colour: '#e0407a', trim: '#2fb8b0' },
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
    { shape: 'hide', colour: '#62a8bd', trim: '#f4f0e6' },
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
    { shape: 'plate', colour: '#f0f5fa', trim: '#ffc531', ornament: 'sun' },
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
    { shape: 'uniform', colour: '#dd3b2e', trim: '#ffc531', ornament: 'medal' },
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
    { shape: 'scales', colour: '#e0402a', trim: '#ff9a2e' },
  ),
];
