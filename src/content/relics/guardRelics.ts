import { block, damage, give, heal } from '../cards/operations';
import type { RelicPiece } from '../pieces';

/** Relics of block, healing and staying alive. */
export const GUARD_RELICS: readonly RelicPiece[] = [
  {
    id: 'bramble_crown',
    art: { glyph: 'crown-of-thorns', colour: '#7fc95a' },
    rarity: 'common',
    worksInDuels: true,
    perks: { triggers: [{ on: 'fightStart', effects: [give('thorns', 3)] }] },
  },
  {
    id: 'tortoise_charm',
    art: { glyph: 'turtle-shell', colour: '#5cc9a7' },
    rarity: 'common',
    worksInDuels: true,
    perks: { triggers: [{ on: 'cardPlayed', when: 'attackCard', effects: [block(2)] }] },
  },
  {
    id: 'vampire_tooth',
    art: { glyph: 'fangs', colour: '#ffd9d9' },
    rarity: 'rare',
    worksInDuels: true,
    perks: {
      triggers: [
        { on: 'kill', every: 6, effects: [heal(2)] },
        { on: 'cardPlayed', when: 'targetWounded', every: 2, effects: [heal(3)] },
      ],
    },
  },
  {
    id: 'smoke_pouch',
    art: { glyph: 'swap-bag', colour: '#b9c3d6' },
    rarity: 'rare',
    worksInDuels: true,
    perks: {
      modifiers: { moveSpeed: 15 },
      triggers: [{ on: 'turnStart', every: 3, effects: [give('dodge', 1, { to: 'allies' })] }],
    },
  },
  {
    id: 'cracked_locket',
    art: { glyph: 'gem-pendant', colour: '#ff9ac4' },
    rarity: 'common',
    worksInDuels: true,
    perks: {
      modifiers: { blockGain: 10 },
      triggers: [{ on: 'turnStart', when: 'selfWounded', effects: [block(3)] }],
    },
  },
  {
    id: 'prayer_beads',
    art: { glyph: 'prayer-beads', colour: '#e8c487' },
    rarity: 'common',
    worksInDuels: true,
    perks: {
      triggers: [
        {
          on: 'turnStart',
          every: 3,
          effects: [{ op: 'cleanse', to: 'allies' }, block(7, { to: 'allies' })],
        },
      ],
    },
  },
  {
    id: 'stubborn_mule',
    art: { glyph: 'donkey', colour: '#c9b49a' },
    rarity: 'rare',
    worksInDuels: true,
    perks: { rules: { blockKept: 50 } },
  },
  {
    id: 'overfull_cup',
    art: { glyph: 'pouring-chalice', colour: '#8fe6ff' },
    rarity: 'common',
    worksInDuels: true,
    needs: 'heal',
    perks: { triggers: [{ on: 'fightStart', effects: [heal(2)] }], rules: { overhealBlocks: 1 } },
  },
  {
    id: 'safety_helmet',
    art: { glyph: 'mining-helmet', colour: '#ffd84a' },
    rarity: 'epic',
    worksInDuels: true,
    perks: { rules: { heaviestBlow: 15 } },
  },
  {
    id: 'boiling_kettle',
    art: { glyph: 'boiling-bubbles', colour: '#ff6a3d' },
    rarity: 'common',
    worksInDuels: true,
    needs: 'grit',
    perks: { triggers: [{ on: 'struck', when: 'gritFull', effects: [damage(3)] }] },
  },
  {
    id: 'red_cape',
    art: { glyph: 'cape', colour: '#f0454f' },
    rarity: 'common',
    worksInDuels: true,
    needs: 'dodge',
    perks: {
      triggers: [
        { on: 'fightStart', effects: [block(4)] },
        { on: 'dodge', effects: [damage(2), give('vulnerable', 1)] },
      ],
    },
  },
  {
    id: 'cat_collar',
    art: { glyph: 'cat', colour: '#f3c678' },
    rarity: 'epic',
    worksInDuels: true,
    perks: {
      modifiers: { moveSpeed: 15 },
      triggers: [{ on: 'fightStart', effects: [{ op: 'secondWind', percent: 20 }] }],
    },
  },
  {
    id: 'drip_pan',
    art: { glyph: 'full-metal-bucket', colour: '#7db8ff' },
    rarity: 'common',
    worksInDuels: true,
    needs: 'mana',
    perks: { triggers: [{ on: 'overflow', effects: [block(4)] }] },
  },
];
