import type { Operation } from '../rules/effects/vocabulary';
import type { PotionTuning } from '../rules/potions/potion';
import { block, damage, draw, energy, give, heal, power } from './cards/operations';
import type { PotionPiece } from './pieces';

export const POTION_TUNING: PotionTuning = {
  pockets: 3,
  rarity: { common: 5, rare: 3, epic: 2 },
  price: { common: 30, rare: 45, epic: 65 },
  dropChance: 50,
  stock: 4,
};

const CLEANSE: Operation = { op: 'cleanse' };

export const POTIONS: readonly PotionPiece[] = [
  {
    id: 'red_remedy',
    art: { bottle: 'heart', colour: '#f0454f', family: 'holy' },
    rarity: 'common',
    effects: [heal(14)],
    inField: [{ op: 'healPercent', percent: 60 }],
  },
  {
    id: 'dragon_hiccup',
    art: { bottle: 'bomb', colour: '#ff8a2a', family: 'fire' },
    rarity: 'common',
    effects: [damage(10, { to: 'aoe' })],
    inField: [
      damage(70, { to: 'splash', radius: 90 }),
      { op: 'zone', look: 'fire', radius: 90, seconds: 5, effects: [damage(10)] },
    ],
  },
  {
    id: 'bottled_thunder',
    art: { bottle: 'bolt', colour: '#ffe23c', family: 'lightning' },
    rarity: 'common',
    effects: [damage(18)],
    inField: [damage(220), { op: 'stun', seconds: 3 }],
  },
  {
    id: 'sentry_coffee',
    art: { bottle: 'mug', colour: '#8a5230', family: 'rally' },
    rarity: 'common',
    effects: [energy(2)],
    inField: [
      energy(2),
      { op: 'buff', to: 'allies', modifiers: { attackSpeed: 25, moveSpeed: 50 }, seconds: 8 },
    ],
  },
  {
    id: 'liquid_iron',
    art: { bottle: 'shield', colour: '#9db4cc', family: 'shield' },
    rarity: 'common',
    effects: [block(16)],
    inField: [{ op: 'shield', percent: 50, to: 'allies' }],
  },
  {
    id: 'marsh_water',
    art: { bottle: 'skull', colour: '#8dde4a', family: 'poison' },
    rarity: 'common',
    effects: [give('poison', 7)],
    inField: [
      { op: 'zone', look: 'poison', radius: 90, seconds: 10, effects: [give('poison', 2)] },
    ],
  },
  {
    id: 'nettle_tea',
    art: { bottle: 'teapot', colour: '#3fae5a', family: 'poison' },
    rarity: 'common',
    effects: [give('thorns', 4, { to: 'ally' })],
  },
  {
    id: 'second_opinion',
    art: { bottle: 'inkwell', colour: '#4a5fe0', family: 'arcane' },
    rarity: 'common',
    effects: [draw(3), energy(1)],
  },
  {
    id: 'ogre_sweat',
    art: { bottle: 'horn', colour: '#d9743a', family: 'rally' },
    rarity: 'rare',
    effects: [give('strength', 3)],
    inField: [
      give('strength', 3, { to: 'ally' }),
      { op: 'buff', to: 'ally', modifiers: { attackPercent: 60 }, seconds: 20 },
    ],
  },
  {
    id: 'quick_exit',
    art: { bottle: 'gourd', colour: '#c4bdd9', family: 'shadow' },
    rarity: 'rare',
    effects: [give('dodge', 2)],
    inField: [{ op: 'regroup' }, give('dodge', 4, { to: 'allies' })],
  },
  {
    id: 'january',
    art: { bottle: 'crystal', colour: '#9fe8ff', family: 'ice' },
    rarity: 'rare',
    effects: [give('weak', 3, { to: 'aoe' }), block(5)],
    inField: [{ op: 'stun', to: 'splash', radius: 120, seconds: 5 }],
  },
  {
    id: 'pocket_whirlpool',
    art: { bottle: 'funnel', colour: '#27b8b0', family: 'arcane' },
    rarity: 'rare',
    effects: [give('vulnerable', 3, { to: 'aoe' })],
    inField: [give('vulnerable', 2, { to: 'splash', radius: 150 }), { op: 'gather', radius: 150 }],
  },
  {
    id: 'cartwright_glue',
    art: { bottle: 'pot', colour: '#e8c060', family: 'shield' },
    rarity: 'rare',
    effects: [block(4), power({ on: 'turnStart', effects: [block(4)] })],
    inField: [{ op: 'repair', amount: 200 }],
  },
  {
    id: 'eagle_eyedrops',
    art: { bottle: 'dropper', colour: '#ff7ad0', family: 'arrow' },
    rarity: 'epic',
    effects: [give('focus', 2, { to: 'ally' })],
  },
  {
    id: 'troll_broth',
    art: { bottle: 'jug', colour: '#a8b83a', family: 'holy' },
    rarity: 'epic',
    effects: [CLEANSE, heal(3), power({ on: 'turnStart', effects: [heal(3)] })],
    inField: [
      CLEANSE,
      power({ on: 'second', every: 2, effects: [{ op: 'healPercent', percent: 3 }] }),
    ],
  },
  {
    id: 'instant_militia',
    art: { bottle: 'tower', colour: '#a55ae8', family: 'rally' },
    rarity: 'epic',
    effects: [power({ on: 'cardPlayed', effects: [damage(2, { to: 'randomFoe' })] })],
    inField: [{ op: 'muster', soldierId: 'footman', count: 4, seconds: 40 }],
  },
];
