import { damage, energy, give } from '../cards/operations';
import type { RelicPiece } from '../pieces';

/** Relics that change what cards deal, and how far they reach. */
export const ATTACK_RELICS: readonly RelicPiece[] = [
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
    id: 'whetstone',
    art: { glyph: 'sharp-axe', colour: '#c3d2dc' },
    rarity: 'rare',
    worksInDuels: true,
    perks: {
      triggers: [{ on: 'cardPlayed', every: 5, effects: [give('strength', 1)] }],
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
        { on: 'cardPlayed', when: 'attackCard', effects: [damage(5, { when: 'targetWounded' })] },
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
          every: 4,
          effects: [damage(3, { bonus: { per: 'ownBlock', each: 1 } })],
        },
      ],
    },
  },
  {
    id: 'pocket_anvil',
    art: { glyph: 'anvil', colour: '#9db4cc' },
    rarity: 'rare',
    worksInDuels: true,
    needs: 'heavyCard',
    perks: { rules: { heavyCardDamage: 50 } },
  },
  {
    id: 'hatpin',
    art: { glyph: 'sewing-needle', colour: '#e6eef2' },
    rarity: 'common',
    worksInDuels: true,
    needs: 'freeCard',
    perks: { rules: { freeCardDamage: 100 } },
  },
  {
    id: 'tin_opener',
    art: { glyph: 'crowbar', colour: '#ff7a5c' },
    rarity: 'common',
    worksInDuels: true,
    perks: {
      triggers: [{ on: 'fightStart', effects: [give('vulnerable', 2, { to: 'aoe' })] }],
      rules: { blockPierced: 1 },
    },
  },
  {
    id: 'skittle',
    art: { glyph: 'bowling-pin', colour: '#fbefcd' },
    rarity: 'rare',
    worksInDuels: true,
    perks: { rules: { overkillSpills: 1 } },
  },
  {
    id: 'steady_glass',
    art: { glyph: 'wine-glass', colour: '#6ff0c0' },
    rarity: 'rare',
    worksInDuels: true,
    needs: 'poise',
    perks: {
      triggers: [
        { on: 'fightStart', effects: [give('poise', 3)] },
        {
          on: 'cardPlayed',
          when: 'attackCard',
          every: 2,
          effects: [energy(1, { when: 'poiseFull' })],
        },
      ],
    },
  },
  {
    id: 'magnifying_glass',
    art: { glyph: 'magnifying-glass', colour: '#8fd3f4' },
    rarity: 'rare',
    worksInDuels: false,
    perks: { rules: { widerShapes: 40 } },
  },
  {
    id: 'long_arm',
    art: { glyph: 'grab', colour: '#f3c678' },
    rarity: 'common',
    worksInDuels: false,
    perks: { rules: { longerShapes: 60 } },
  },
  {
    id: 'metronome',
    art: { glyph: 'metronome', colour: '#e3b8ff' },
    rarity: 'rare',
    worksInDuels: false,
    needs: 'lingeringCard',
    perks: { rules: { extraPulses: 2 } },
  },
  {
    id: 'seven_league_sock',
    art: { glyph: 'socks', colour: '#7fe06a' },
    rarity: 'common',
    worksInDuels: false,
    needs: 'movingCard',
    perks: { modifiers: { moveSpeed: 15 }, rules: { travelDraw: 1 } },
  },
  {
    id: 'maracas',
    art: { glyph: 'maracas', colour: '#ff7ad0' },
    rarity: 'common',
    worksInDuels: true,
    needs: 'tempo',
    perks: {
      triggers: [{ on: 'cardPlayed', when: 'otherKindCard', effects: [damage(2)] }],
    },
  },
];
