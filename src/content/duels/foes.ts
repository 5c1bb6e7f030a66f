import type { DuelFoeDef } from '../../rules/duel/definitions';
import { attack, block, damage, give, heal } from '../cards/operations';

const ALLIES = { to: 'allies' } as const;

const FOREST_FOES: readonly DuelFoeDef[] = [
  { id: 'goblin', hp: 14, pattern: [[attack(4)], [attack(3), block(4)], [attack(7)]] },
  { id: 'wolf', hp: 30, pattern: [[attack(3, { hits: 2 })], [give('strength', 2)], [attack(8)]] },
  { id: 'goblin_archer', hp: 15, pattern: [[give('vulnerable', 1)], [attack(6)]] },
  { id: 'bat', hp: 9, pattern: [[attack(3), heal(2)], [give('dodge', 1)], [attack(4)]] },
  { id: 'orc', hp: 34, pattern: [[attack(7)], [block(8)], [attack(14)]] },
  {
    id: 'shaman',
    hp: 18,
    pattern: [[give('strength', 1, ALLIES)], [attack(3), give('weak', 1)], [heal(5, ALLIES)]],
  },
  // Two turns of fuse, then the keg goes up and takes the sapper with it.
  {
    id: 'sapper',
    hp: 22,
    pattern: [[block(4)], [block(4)], [attack(22), damage(30, { to: 'self' })]],
  },
  {
    id: 'slime',
    hp: 26,
    pattern: [[attack(4), give('weak', 1)], [attack(7)], [heal(4), block(4)]],
  },
  { id: 'slimelet', hp: 7, pattern: [[attack(2)], [give('poison', 1)]] },
  {
    id: 'alpha_wolf',
    hp: 60,
    pattern: [[attack(4, { hits: 2 })], [give('strength', 2, ALLIES), block(6)], [attack(10)]],
  },
  {
    id: 'ogre_king',
    hp: 104,
    pattern: [[attack(11)], [block(10), give('vulnerable', 1)], [attack(14)]],
    desperate: [[give('strength', 3)], [attack(6, { hits: 2 })], [attack(14)]],
  },
  {
    id: 'cutpurse',
    hp: 28,
    pattern: [
      [attack(1, { bonus: { per: 'cardsPlayed', each: 2 } })],
      [attack(3), give('dodge', 1)],
    ],
  },
];

const FROST_FOES: readonly DuelFoeDef[] = [
  { id: 'skeleton', hp: 28, pattern: [[attack(7)], [attack(3), block(6)]] },
  {
    id: 'frost_spider',
    hp: 40,
    pattern: [[give('poison', 3)], [attack(5), give('weak', 1)], [attack(8)]],
  },
  {
    id: 'harpy',
    hp: 40,
    pattern: [[attack(3, { hits: 3 })], [give('dodge', 1), give('strength', 1)]],
  },
  {
    id: 'necromancer',
    hp: 42,
    pattern: [[block(5, ALLIES)], [give('strength', 2, ALLIES)], [attack(5), heal(4, ALLIES)]],
  },
  {
    id: 'ice_golem',
    hp: 76,
    traits: { triggers: [{ on: 'fightStart', effects: [give('thorns', 1), block(10)] }] },
    pattern: [[attack(9)], [block(12), give('strength', 2)], [attack(17)]],
  },
  {
    id: 'frost_troll',
    hp: 140,
    traits: { triggers: [{ on: 'hurt', every: 4, effects: [give('strength', 1)] }] },
    pattern: [[attack(11)], [heal(8), give('weak', 1)], [attack(6, { hits: 2 })]],
  },
  {
    id: 'lich_queen',
    hp: 112,
    pattern: [
      [give('poison', 3), block(8)],
      [attack(10), heal(5)],
      [give('strength', 2, ALLIES)],
      [attack(4, { hits: 2 })],
    ],
  },
  { id: 'rime_hog', hp: 50, pattern: [[block(8), give('thorns', 1)], [attack(10)], [attack(6)]] },
  {
    id: 'mirage_fox',
    hp: 32,
    traits: { triggers: [{ on: 'hurt', every: 2, effects: [give('dodge', 1)] }] },
    pattern: [[attack(8)], [attack(2, { hits: 2 })]],
  },
  {
    id: 'bone_herald',
    hp: 32,
    traits: {
      triggers: [
        { on: 'death', effects: [give('weak', 2, ALLIES), give('vulnerable', 2, ALLIES)] },
      ],
    },
    pattern: [[give('strength', 2, ALLIES)], [attack(4), block(5)]],
  },
  { id: 'frost_hag', hp: 24, pattern: [[give('weak', 2)], [attack(5)], [attack(6)]] },
  {
    id: 'mammoth',
    hp: 104,
    pattern: [
      [attack(7)],
      [block(8), give('strength', 2)],
      [attack(16), give('vulnerable', 1, { to: 'self' })],
    ],
  },
];

const ASH_FOES: readonly DuelFoeDef[] = [
  { id: 'imp', hp: 15, pattern: [[attack(4)], [give('dodge', 1)], [attack(2, { hits: 2 })]] },
  {
    id: 'hellhound',
    hp: 30,
    traits: { triggers: [{ on: 'death', effects: [damage(4)] }] },
    pattern: [[attack(4, { hits: 2 })], [attack(5), give('strength', 1)]],
  },
  { id: 'dark_knight', hp: 62, pattern: [[block(7, ALLIES)], [attack(11)], [attack(13)]] },
  {
    id: 'warlock',
    hp: 42,
    pattern: [[give('weak', 1), attack(3)], [give('strength', 2, ALLIES)], [give('vulnerable', 1)]],
  },
  {
    id: 'demon_king',
    hp: 325,
    boss: true,
    desperateLook: 'demon_king_3',
    pattern: [
      [attack(13), give('weak', 1)],
      [block(14), give('strength', 3)],
      [attack(5, { hits: 3 })],
    ],
    desperate: [
      [{ op: 'cleanse' }, give('strength', 3), block(10)],
      [attack(21)],
      [attack(5, { hits: 3 })],
      [attack(8), give('vulnerable', 1), heal(20)],
    ],
  },
  { id: 'gazer', hp: 36, pattern: [[attack(6)], [attack(6)], [give('vulnerable', 1)]] },
  { id: 'bombardier', hp: 56, pattern: [[attack(5)], [block(8)], [attack(17)]] },
  {
    id: 'magma_snail',
    hp: 40,
    pattern: [
      [give('poison', 3), block(8)],
      [attack(4, { bonus: { per: 'targetPoison', each: 2 } })],
      [block(8)],
    ],
  },
  {
    id: 'firebird',
    hp: 34,
    pattern: [[attack(7)], [attack(3, { hits: 2 })]],
    desperate: [[block(6)], [heal(17), give('strength', 2)], [attack(7)]],
  },
  {
    id: 'ember_drake',
    hp: 132,
    pattern: [[attack(10)], [block(10), give('strength', 1)], [attack(4, { hits: 4 })]],
    desperate: [[give('dodge', 2)], [attack(18)], [attack(3, { hits: 3 })]],
  },
];

export const DUEL_FOES: readonly DuelFoeDef[] = [...FOREST_FOES, ...FROST_FOES, ...ASH_FOES];
