import { energy, give } from '../cards/operations';
import { exhaustCards } from '../cards/pileOperations';
import type { RelicPiece } from '../pieces';

/** Offered only after a boss. Each takes something for what it gives. */
export const BOSS_RELICS: readonly RelicPiece[] = [
  {
    id: 'heavy_crown',
    art: { glyph: 'crown', colour: '#ffc531' },
    rarity: 'epic',
    ofBoss: true,
    worksInDuels: true,
    perks: { modifiers: { energy: 1 }, rules: { smallerHand: 1 } },
  },
  {
    id: 'temperance_pledge',
    art: { glyph: 'scroll-quill', colour: '#f6e3b4' },
    rarity: 'epic',
    ofBoss: true,
    worksInDuels: true,
    perks: { modifiers: { energy: 1, maxHpPercent: 10 }, rules: { potionsBarred: 1 } },
  },
  {
    id: 'blinkers',
    art: { glyph: 'blindfold', colour: '#c9b8ff' },
    rarity: 'epic',
    ofBoss: true,
    worksInDuels: true,
    perks: { modifiers: { energy: 1, moveSpeed: 15, attackSpeed: 5 }, rules: { drawsBarred: 1 } },
  },
  {
    id: 'twin_mask',
    art: { glyph: 'duality-mask', colour: '#ff9ac4' },
    rarity: 'epic',
    ofBoss: true,
    worksInDuels: true,
    perks: { modifiers: { energy: -1 }, rules: { firstCardTwice: 1 } },
  },
  {
    id: 'blood_contract',
    art: { glyph: 'bleeding-heart', colour: '#ff5c7a' },
    rarity: 'epic',
    ofBoss: true,
    worksInDuels: true,
    perks: { modifiers: { cardDamage: 60 }, rules: { healingBarred: 1 } },
  },
  {
    id: 'gilded_hammer',
    art: { glyph: 'claw-hammer', colour: '#ffd84a' },
    rarity: 'epic',
    ofBoss: true,
    worksInDuels: true,
    perks: { rules: { drawnUpgraded: 1, tithe: 3 } },
  },
  {
    id: 'grudge_book',
    art: { glyph: 'evil-book', colour: '#b06bff' },
    rarity: 'epic',
    ofBoss: true,
    worksInDuels: true,
    perks: {
      triggers: [{ on: 'turnStart', every: 3, effects: [give('vulnerable', 1, { to: 'allies' })] }],
      rules: { hexesLast: 1 },
    },
  },
  {
    id: 'giant_shell',
    art: { glyph: 'spiral-shell', colour: '#5cc9a7' },
    rarity: 'epic',
    ofBoss: true,
    worksInDuels: true,
    perks: {
      modifiers: { blockGain: 50, maxHpPercent: 25, moveSpeed: -35 },
      rules: { blockKept: 100 },
    },
  },
  {
    id: 'burning_library',
    art: { glyph: 'burning-book', colour: '#ff8a4a' },
    rarity: 'epic',
    ofBoss: true,
    worksInDuels: true,
    perks: {
      triggers: [{ on: 'turnStart', effects: [exhaustCards({ pick: 'random' }), energy(2)] }],
    },
  },
  {
    id: 'mad_clock',
    art: { glyph: 'pocket-watch', colour: '#8fe6ff' },
    rarity: 'epic',
    ofBoss: true,
    worksInDuels: false,
    perks: { rules: { shorterTurns: 30, recoveryBarred: 1 } },
  },
  {
    id: 'hermit_staff',
    art: { glyph: 'crescent-staff', colour: '#b5e06a' },
    rarity: 'epic',
    ofBoss: true,
    worksInDuels: false,
    perks: { modifiers: { attackSpeed: 35 }, rules: { dearerTowers: 60 } },
  },
  {
    id: 'dragon_hoard',
    art: { glyph: 'open-treasure-chest', colour: '#ffb52e' },
    rarity: 'epic',
    ofBoss: true,
    worksInDuels: false,
    perks: { modifiers: { goldFind: 50, wagonGuard: -25 } },
  },
];
