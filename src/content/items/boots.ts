import { energy, give } from '../cards/operations';
import { item, type ItemPiece } from './item';

export const BOOTS: readonly ItemPiece<'BOOTS'>[] = [
  item(
    'worn_boots',
    'BOOTS',
    'common',
    { modifiers: { moveSpeed: 15, agi: 3 } },
    { agi: 3 },
    { colour: '#9a6a42', trim: '#e5b872', ornament: 'patch' },
  ),
  item(
    'iron_greaves',
    'BOOTS',
    'common',
    { modifiers: { armour: 6, str: 2 } },
    { armour: 2, str: 1 },
    { colour: '#c3d2dc', trim: '#97a3b3', ornament: 'plates' },
  ),
  item(
    'ball_and_chain',
    'BOOTS',
    'common',
    { modifiers: { attackPerFoe: 4, moveSpeed: -35 } },
    { str: 2 },
    { colour: '#74441f', trim: '#5d6677', ornament: 'ball' },
  ),
  item(
    'bunny_slippers',
    'BOOTS',
    'common',
    {
      modifiers: { maxHp: 10 },
      triggers: [{ on: 'waveEnd', effects: [{ op: 'healPercent', percent: 8, to: 'self' }] }],
    },
    { maxHp: 10 },
    { colour: '#fff4f6', trim: '#ff9ab8', ornament: 'ears' },
  ),
  item(
    'couriers_sandals',
    'BOOTS',
    'common',
    {
      modifiers: { moveSpeed: 20 },
      triggers: [{ on: 'earlyCall', effects: [{ op: 'gold', amount: 6 }] }],
    },
    { agi: 2, moveSpeed: 5 },
    { colour: '#e8bd52', trim: '#dd3b2e', ornament: 'straps' },
  ),
  item(
    'wind_boots',
    'BOOTS',
    'rare',
    {
      modifiers: { moveSpeed: 30, attackSpeed: 18 },
      triggers: [
        { on: 'hurt', cooldown: 8, effects: [{ op: 'status', status: 'dodge', amount: 1 }] },
      ],
    },
    { attackSpeed: 6 },
    { colour: '#3fc0a0', trim: '#ffffff', ornament: 'wings' },
  ),
  item(
    'scout_boots',
    'BOOTS',
    'rare',
    {
      modifiers: { range: 20 },
      triggers: [
        { on: 'waveStart', effects: [{ op: 'buff', modifiers: { critChance: 30 }, seconds: 20 }] },
      ],
    },
    { agi: 3 },
    { colour: '#4a7a34', trim: '#e0b060', ornament: 'straps' },
  ),
  item(
    'bog_waders',
    'BOOTS',
    'rare',
    {
      modifiers: { maxHp: 20 },
      triggers: [
        { on: 'second', every: 4, effects: [give('poison', 2, { to: 'splash', radius: 48 })] },
      ],
    },
    { maxHp: 8, poisonDamage: 10 },
    { colour: '#8a9a3a', trim: '#7a46a8', ornament: 'muck' },
  ),
  item(
    'ice_skates',
    'BOOTS',
    'rare',
    {
      modifiers: { moveSpeed: 40, agi: 8 },
      triggers: [
        {
          on: 'arrive',
          cooldown: 5,
          effects: [
            { op: 'zone', look: 'frost', radius: 72, seconds: 5, modifiers: { moveSpeed: -40 } },
          ],
        },
      ],
    },
    { agi: 3 },
    { colour: '#6cb8f0', trim: '#cdf4ff', ornament: 'blade' },
  ),
  item(
    'cats_paws',
    'BOOTS',
    'rare',
    {
      modifiers: { critChance: 15 },
      triggers: [
        { on: 'crit', effects: [{ op: 'buff', modifiers: { attackSpeed: 30 }, seconds: 2 }] },
      ],
    },
    { critChance: 4 },
    { colour: '#54506a', trim: '#ffffff', ornament: 'claws' },
  ),
  item(
    'rooted_clogs',
    'BOOTS',
    'rare',
    {
      modifiers: { armour: 8, moveSpeed: -20 },
      triggers: [
        {
          on: 'turnStart',
          when: 'selfInStance',
          effects: [{ op: 'shield', percent: 15, to: 'self' }],
        },
      ],
    },
    { armour: 2, maxHp: 8 },
    { colour: '#e0a850', trim: '#58ab3a', ornament: 'roots' },
  ),
  item(
    'quake_boots',
    'BOOTS',
    'epic',
    {
      modifiers: { str: 10, moveSpeed: 10 },
      triggers: [
        {
          on: 'arrive',
          cooldown: 5,
          effects: [
            { op: 'strike', percent: 150, to: 'aoe', radius: 72 },
            { op: 'stun', seconds: 1, to: 'aoe', radius: 72 },
          ],
        },
      ],
    },
    { str: 3 },
    { colour: '#6b5c60', trim: '#ffa53a', ornament: 'cracks' },
  ),
  item(
    'midas_boots',
    'BOOTS',
    'epic',
    {
      modifiers: { attackSpeed: 28, moveSpeed: 10 },
      triggers: [{ on: 'kill', effects: [{ op: 'gold', amount: 1 }] }],
    },
    { attackSpeed: 7 },
    { colour: '#ffc531', trim: '#dd3b2e', ornament: 'curl' },
  ),
  item(
    'champions_spurs',
    'BOOTS',
    'epic',
    {
      modifiers: { attackSpeed: 20, expGain: 20 },
      triggers: [
        { on: 'kill', effects: [{ op: 'buff', modifiers: { attackPercent: 1 }, stacks: 50 }] },
      ],
    },
    { attackSpeed: 7 },
    { colour: '#a82c3a', trim: '#ffe58a', ornament: 'spur' },
  ),
  item(
    'seven_league_boots',
    'BOOTS',
    'epic',
    {
      modifiers: { moveSpeed: 70, int: 10 },
      triggers: [{ on: 'arrive', cooldown: 15, effects: [energy(1), give('focus', 1)] }],
    },
    { int: 3 },
    { colour: '#4a4fd0', trim: '#ffc531', ornament: 'cloud' },
  ),
];
