import type { RelicPiece } from '../pieces';
import { block, damage, draw, energy, give, heal } from '../cards/operations';

/** Built from the shared operations alone, so that they work in duels and in the field. */
export const DUEL_RELICS: readonly RelicPiece[] = [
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
    perks: {
      modifiers: { poisonDamage: 50 },
      triggers: [
        { on: 'kill', when: 'targetPoisoned', effects: [give('poison', 3, { to: 'aoe' })] },
      ],
    },
  },
  {
    id: 'war_drum',
    art: { glyph: 'drum', colour: '#f0834a' },
    rarity: 'rare',
    worksInDuels: true,
    perks: { triggers: [{ on: 'cardPlayed', every: 5, effects: [energy(1)] }] },
  },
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
    id: 'hawk_feather',
    art: { glyph: 'feather', colour: '#f3c678' },
    rarity: 'rare',
    worksInDuels: true,
    perks: {
      triggers: [{ on: 'cardPlayed', when: 'skillCard', every: 3, effects: [give('focus', 1)] }],
    },
  },
  {
    id: 'vampire_tooth',
    art: { glyph: 'fangs', colour: '#ffd9d9' },
    rarity: 'rare',
    worksInDuels: true,
    perks: {
      triggers: [
        { on: 'kill', every: 2, effects: [heal(2)] },
        { on: 'cardPlayed', when: 'targetWounded', every: 2, effects: [heal(2)] },
      ],
    },
  },
  {
    id: 'smoke_pouch',
    art: { glyph: 'swap-bag', colour: '#b9c3d6' },
    rarity: 'rare',
    worksInDuels: true,
    perks: {
      triggers: [{ on: 'turnStart', every: 3, effects: [give('dodge', 1, { to: 'allies' })] }],
    },
  },
  {
    id: 'cursed_hourglass',
    art: { glyph: 'hourglass', colour: '#d49bff' },
    rarity: 'epic',
    worksInDuels: true,
    perks: { modifiers: { energy: 1, damageTaken: 20 } },
  },
  {
    id: 'echo_bell',
    art: { glyph: 'ringing-bell', colour: '#ffd84a' },
    rarity: 'common',
    worksInDuels: true,
    perks: {
      triggers: [
        { on: 'cardPlayed', when: 'skillCard', effects: [damage(3, { to: 'randomFoe' })] },
      ],
    },
  },
  {
    id: 'shield_spike',
    art: { glyph: 'spiked-shell', colour: '#9fd0f5' },
    rarity: 'common',
    worksInDuels: true,
    perks: {
      triggers: [
        { on: 'cardPlayed', when: 'attackCard', effects: [damage(3, { when: 'selfBlocking' })] },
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
    id: 'whetstone',
    art: { glyph: 'sharp-axe', colour: '#c3d2dc' },
    rarity: 'rare',
    worksInDuels: true,
    perks: {
      triggers: [{ on: 'cardPlayed', every: 6, effects: [give('strength', 1)] }],
    },
  },
  {
    id: 'sleeve_joker',
    art: { glyph: 'card-joker', colour: '#fbefcd' },
    rarity: 'common',
    worksInDuels: true,
    perks: { triggers: [{ on: 'cardPlayed', when: 'firstCard', effects: [draw(1), block(1)] }] },
  },
  {
    id: 'cracked_locket',
    art: { glyph: 'gem-pendant', colour: '#ff9ac4' },
    rarity: 'common',
    worksInDuels: true,
    perks: {
      modifiers: { blockGain: 10 },
      triggers: [{ on: 'turnStart', when: 'selfWounded', effects: [block(4)] }],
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
    id: 'glass_heart',
    art: { glyph: 'broken-heart', colour: '#bfeaff' },
    rarity: 'rare',
    worksInDuels: true,
    perks: { modifiers: { cardDamage: 40, blockGain: -20 } },
  },
  {
    id: 'headsmans_hood',
    art: { glyph: 'executioner-hood', colour: '#d98a7a' },
    rarity: 'common',
    worksInDuels: true,
    perks: {
      triggers: [
        { on: 'cardPlayed', when: 'attackCard', effects: [damage(4, { when: 'targetWounded' })] },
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
    perks: { triggers: [{ on: 'turnStart', effects: [give('poison', 2, { to: 'aoe' })] }] },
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
    id: 'iron_fist',
    art: { glyph: 'mailed-fist', colour: '#aebfd0' },
    rarity: 'epic',
    worksInDuels: true,
    perks: {
      triggers: [
        {
          on: 'cardPlayed',
          when: 'attackCard',
          every: 3,
          effects: [damage(3, { bonus: { per: 'ownBlock', each: 1 } })],
        },
      ],
    },
  },
];
