import { give } from '../cards/operations';
import { item, type ItemPiece } from './item';

export const WEAPONS: readonly ItemPiece<'WEAPON'>[] = [
  item(
    'iron_sword',
    'WEAPON',
    'common',
    { modifiers: { attack: 2, str: 2 } },
    { attack: 1, str: 1 },
    { shape: 'sword', colour: '#cfd8e0', trim: '#8792a3' },
  ),
  item(
    'hunting_bow',
    'WEAPON',
    'common',
    { modifiers: { attack: 1, agi: 3, range: 10 } },
    { attack: 1, agi: 2 },
    { shape: 'bow', colour: '#8a4f24', trim: '#dd3b2e' },
  ),
  item(
    'oak_staff',
    'WEAPON',
    'common',
    { modifiers: { attack: 1, int: 4 } },
    { attack: 1, int: 2 },
    { shape: 'crook', colour: '#b0702f', trim: '#6be23c' },
  ),
  item(
    'woodcutters_axe',
    'WEAPON',
    'common',
    {
      modifiers: { attack: 2 },
      triggers: [{ on: 'hit', when: 'targetWounded', effects: [{ op: 'strike', percent: 25 }] }],
    },
    { attack: 1, str: 1 },
    { shape: 'axe', colour: '#d9564a', trim: '#fbefcd' },
  ),
  item(
    'frying_pan',
    'WEAPON',
    'common',
    {
      modifiers: { attack: 1, armour: 4 },
      triggers: [{ on: 'hit', chance: 15, effects: [{ op: 'stun', seconds: 1 }] }],
    },
    { attack: 1, armour: 2 },
    { shape: 'pan', colour: '#7d8799', trim: '#b0702f' },
  ),
  item(
    'flame_sword',
    'WEAPON',
    'rare',
    {
      modifiers: { attack: 9, cardDamage: 50 },
      triggers: [
        {
          on: 'hit',
          every: 3,
          effects: [{ op: 'strike', percent: 55, type: 'magic', to: 'splash', radius: 44 }],
        },
      ],
    },
    { attack: 3 },
    { shape: 'sword', colour: '#ffd23d', trim: '#c9801a', ornament: 'flames' },
  ),
  item(
    'viper_fang',
    'WEAPON',
    'rare',
    {
      modifiers: { attackPercent: 70, cardDamage: 50, critChance: 15 },
      triggers: [{ on: 'crit', effects: [{ op: 'status', status: 'poison', amount: 1 }] }],
    },
    { attackPercent: 8, critChance: 4 },
    { shape: 'fang', colour: '#b6f060', trim: '#8a46d6', ornament: 'drips' },
  ),
  item(
    'plague_censer',
    'WEAPON',
    'rare',
    {
      modifiers: { attackPercent: 70, cardDamage: 50, poisonDamage: 25 },
      triggers: [
        {
          on: 'hit',
          when: 'targetPoisoned',
          effects: [give('poison', 1, { to: 'splash', radius: 44 })],
        },
      ],
    },
    { attackPercent: 8, poisonDamage: 10 },
    { shape: 'censer', colour: '#c9962e', trim: '#b6f060', ornament: 'fumes' },
  ),
  item(
    'duellists_rapier',
    'WEAPON',
    'rare',
    {
      modifiers: { attackPercent: 70, cardDamage: 50, critDamage: 40 },
      triggers: [
        {
          on: 'hit',
          when: 'selfInStance',
          effects: [{ op: 'buff', modifiers: { critChance: 30 }, seconds: 3 }],
        },
      ],
    },
    { attackPercent: 8, critDamage: 15 },
    { shape: 'rapier', colour: '#eaf8ff', trim: '#ffc531', ornament: 'glints' },
  ),
  item(
    'spiked_shield',
    'WEAPON',
    'rare',
    {
      modifiers: { attackPercent: 70, cardDamage: 50, blockGain: 25 },
      triggers: [{ on: 'hit', when: 'selfBlocking', effects: [{ op: 'strike', percent: 50 }] }],
    },
    { attackPercent: 8, blockGain: 10 },
    { shape: 'targe', colour: '#dd3b2e', trim: '#fbefcd' },
  ),
  item(
    'pilgrims_bell',
    'WEAPON',
    'rare',
    {
      modifiers: { attackPercent: 70, cardDamage: 50, healing: 25 },
      triggers: [
        { on: 'hit', every: 6, effects: [{ op: 'healPercent', percent: 2, to: 'allies' }] },
      ],
    },
    { attackPercent: 8, int: 2 },
    { shape: 'bell', colour: '#ffc531', trim: '#4fc06a' },
  ),
  item(
    'storm_hammer',
    'WEAPON',
    'epic',
    {
      modifiers: { attackPercent: 170, cardDamage: 90 },
      triggers: [
        {
          on: 'hit',
          every: 4,
          effects: [
            { op: 'strike', percent: 120, type: 'magic', to: 'randomFoe' },
            { op: 'stun', seconds: 1 },
          ],
        },
      ],
    },
    { attackPercent: 16 },
    { shape: 'hammer', colour: '#7f9fd0', trim: '#ffc531', ornament: 'lightning' },
  ),
  item(
    'twin_crossbow',
    'WEAPON',
    'epic',
    {
      modifiers: { attackPercent: 80, cardDamage: 90, extraTargets: 1, attackSpeed: -10 },
      triggers: [{ on: 'hit', every: 8, effects: [give('vulnerable', 1)] }],
    },
    { attackPercent: 12 },
    { shape: 'crossbow', colour: '#8a46d6', trim: '#ffc531' },
  ),
  item(
    'hungry_grimoire',
    'WEAPON',
    'epic',
    {
      modifiers: { int: 16, cardDamage: 125 },
      triggers: [
        { on: 'cardPlayed', effects: [{ op: 'strike', percent: 90, type: 'magic', to: 'aoe' }] },
      ],
    },
    { int: 3, cardDamage: 8 },
    { shape: 'book', colour: '#7a34b8', trim: '#ffc531' },
  ),
  item(
    'reapers_scythe',
    'WEAPON',
    'epic',
    {
      modifiers: { attackPercent: 170, cardDamage: 90 },
      triggers: [{ on: 'hit', when: 'targetWounded', chance: 20, effects: [{ op: 'slay' }] }],
    },
    { attackPercent: 16 },
    { shape: 'scythe', colour: '#cdeef5', trim: '#4a3560' },
  ),
];
