import { damage, draw, give, heal } from '../cards/operations';
import type { RelicPiece } from '../pieces';

/** Relics that poison, burn, chill and hex. */
export const STATUS_RELICS: readonly RelicPiece[] = [
  {
    id: 'venom_vial',
    art: { glyph: 'vial', colour: '#8dde4a' },
    rarity: 'common',
    worksInDuels: true,
    perks: { triggers: [{ on: 'cardPlayed', when: 'attackCard', effects: [give('poison', 1)] }] },
  },
  {
    id: 'plague_mask',
    art: { glyph: 'plague-doctor-profile', colour: '#c9d98a' },
    rarity: 'rare',
    worksInDuels: true,
    needs: 'poison',
    perks: {
      modifiers: { poisonDamage: 40 },
      triggers: [
        { on: 'kill', when: 'targetPoisoned', effects: [give('poison', 2, { to: 'aoe' })] },
      ],
    },
  },
  {
    id: 'hex_doll',
    art: { glyph: 'voodoo-doll', colour: '#f59ac0' },
    rarity: 'epic',
    worksInDuels: true,
    perks: {
      triggers: [
        { on: 'cardPlayed', when: 'firstCard', effects: [give('vulnerable', 1, { to: 'aoe' })] },
      ],
    },
  },
  {
    id: 'leech_jar',
    art: { glyph: 'leeching-worm', colour: '#e07a8a' },
    rarity: 'common',
    worksInDuels: true,
    perks: {
      triggers: [
        { on: 'cardPlayed', when: 'firstCard', effects: [give('poison', 1)] },
        { on: 'hit', when: 'targetPoisoned', every: 2, effects: [heal(1)] },
      ],
    },
  },
  {
    id: 'grudge_mirror',
    art: { glyph: 'mirror-mirror', colour: '#c9b8ff' },
    rarity: 'common',
    worksInDuels: true,
    perks: {
      triggers: [{ on: 'hurt', every: 2, effects: [give('weak', 2)] }],
    },
  },
  {
    id: 'bitter_incense',
    art: { glyph: 'incense', colour: '#b8e04e' },
    rarity: 'rare',
    worksInDuels: true,
    perks: {
      triggers: [
        {
          on: 'turnStart',
          every: 2,
          effects: [damage(1, { to: 'aoe' }), give('poison', 3, { to: 'aoe' })],
        },
      ],
    },
  },
  {
    id: 'alchemists_purse',
    art: { glyph: 'shiny-purse', colour: '#b8e04e' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      triggers: [
        { on: 'hit', every: 15, effects: [give('poison', 2)] },
        { on: 'kill', when: 'targetPoisoned', effects: [{ op: 'gold', amount: 2 }] },
      ],
    },
  },
  {
    id: 'spider_silk',
    art: { glyph: 'spider-web', colour: '#e6eef2' },
    rarity: 'common',
    worksInDuels: false,
    needs: 'poison',
    perks: {
      triggers: [
        {
          on: 'hit',
          when: 'targetPoisoned',
          effects: [
            {
              op: 'buff',
              to: 'target',
              modifiers: { moveSpeed: -30, attackSpeed: -15 },
              seconds: 3,
            },
          ],
        },
      ],
    },
  },
  {
    id: 'eternal_cheese',
    art: { glyph: 'cheese-wedge', colour: '#f0d27a' },
    rarity: 'epic',
    worksInDuels: true,
    needs: 'poison',
    perks: { modifiers: { poisonDamage: -30 }, rules: { poisonLasts: 1 } },
  },
  {
    id: 'ember_pipe',
    art: { glyph: 'smoking-pipe', colour: '#ff8a4a' },
    rarity: 'common',
    worksInDuels: true,
    perks: {
      triggers: [{ on: 'cardPlayed', when: 'firstCard', every: 2, effects: [give('burn', 4)] }],
    },
  },
  {
    id: 'bellows',
    art: { glyph: 'bellows', colour: '#d9964a' },
    rarity: 'rare',
    worksInDuels: true,
    needs: 'burn',
    perks: {
      triggers: [
        {
          on: 'cardPlayed',
          when: 'skillCard',

          effects: [give('burn', 2, { when: 'targetBurning' })],
        },
      ],
    },
  },
  {
    id: 'snow_globe',
    art: { glyph: 'crystal-ball', colour: '#bfeaff' },
    rarity: 'rare',
    worksInDuels: true,
    needs: 'frost',
    perks: {
      triggers: [
        {
          on: 'cardPlayed',
          when: 'skillCard',
          effects: [give('frost', 1, { to: 'aoe' }), damage(2, { to: 'randomFoe' })],
        },
      ],
    },
  },
  {
    id: 'ice_pick',
    art: { glyph: 'war-pick', colour: '#9fe8ff' },
    rarity: 'common',
    worksInDuels: true,
    needs: 'frost',
    perks: { triggers: [{ on: 'freeze', effects: [damage(7), give('weak', 2), draw(1)] }] },
  },
];
