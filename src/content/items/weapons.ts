import type { ItemDef } from '../../rules/heroes/definitions';
import { give } from '../cards/operations';
import { item } from './item';

export const WEAPONS: readonly ItemDef[] = [
  item(
    'iron_sword',
    'WEAPON',
    'common',
    { modifiers: { attack: 2, str: 2 } },
    { attack: 1, str: 1 },
  ),
  item(
    'hunting_bow',
    'WEAPON',
    'common',
    { modifiers: { attack: 1, agi: 3, range: 10 } },
    { attack: 1, agi: 2 },
  ),
  item(
    'oak_staff',
    'WEAPON',
    'common',
    { modifiers: { attack: 1, int: 4 } },
    { attack: 1, int: 2 },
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
  ),
  item(
    'flame_sword',
    'WEAPON',
    'rare',
    {
      modifiers: { attack: 9 },
      triggers: [
        {
          on: 'hit',
          every: 3,
          effects: [{ op: 'strike', percent: 55, type: 'magic', to: 'splash', radius: 44 }],
        },
      ],
    },
    { attack: 3 },
  ),
  item(
    'viper_fang',
    'WEAPON',
    'rare',
    {
      modifiers: { attack: 8, critChance: 15 },
      triggers: [{ on: 'crit', effects: [{ op: 'status', status: 'poison', amount: 1 }] }],
    },
    { attack: 2, critChance: 4 },
  ),
  item(
    'plague_censer',
    'WEAPON',
    'rare',
    {
      modifiers: { attack: 8, poisonDamage: 25 },
      triggers: [
        {
          on: 'hit',
          when: 'targetPoisoned',
          effects: [give('poison', 1, { to: 'splash', radius: 44 })],
        },
      ],
    },
    { attack: 2, poisonDamage: 10 },
  ),
  item(
    'duellists_rapier',
    'WEAPON',
    'rare',
    {
      modifiers: { attack: 8, critDamage: 40 },
      triggers: [
        {
          on: 'hit',
          when: 'selfInStance',
          effects: [{ op: 'buff', modifiers: { critChance: 30 }, seconds: 3 }],
        },
      ],
    },
    { attack: 2, critDamage: 15 },
  ),
  item(
    'spiked_shield',
    'WEAPON',
    'rare',
    {
      modifiers: { attack: 8, blockGain: 25 },
      triggers: [{ on: 'hit', when: 'selfBlocking', effects: [{ op: 'strike', percent: 50 }] }],
    },
    { attack: 2, blockGain: 10 },
  ),
  item(
    'pilgrims_bell',
    'WEAPON',
    'rare',
    {
      modifiers: { attack: 8, healing: 25 },
      triggers: [
        { on: 'hit', every: 6, effects: [{ op: 'healPercent', percent: 2, to: 'allies' }] },
      ],
    },
    { attack: 2, int: 2 },
  ),
  item(
    'storm_hammer',
    'WEAPON',
    'epic',
    {
      modifiers: { attack: 15 },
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
    { attack: 4 },
  ),
  item(
    'twin_crossbow',
    'WEAPON',
    'epic',
    {
      modifiers: { attack: 6, extraTargets: 1, attackSpeed: -10 },
      triggers: [{ on: 'hit', every: 8, effects: [give('vulnerable', 1)] }],
    },
    { attack: 3 },
  ),
  item(
    'hungry_grimoire',
    'WEAPON',
    'epic',
    {
      modifiers: { int: 16, cardDamage: 35 },
      triggers: [
        { on: 'cardPlayed', effects: [{ op: 'strike', percent: 90, type: 'magic', to: 'aoe' }] },
      ],
    },
    { int: 3, cardDamage: 8 },
  ),
  item(
    'reapers_scythe',
    'WEAPON',
    'epic',
    {
      modifiers: { attack: 15 },
      triggers: [{ on: 'hit', when: 'targetWounded', chance: 20, effects: [{ op: 'slay' }] }],
    },
    { attack: 4 },
  ),
];
