import { draw, energy, give } from '../cards/operations';
import type { RelicPiece } from '../pieces';

/** Relics of towers. */
export const TOWER_RELICS: readonly RelicPiece[] = [
  {
    id: 'signal_flare',
    art: { glyph: 'firework-rocket', colour: '#ff7a5c' },
    rarity: 'rare',
    worksInDuels: false,
    perks: {
      triggers: [
        {
          on: 'cardPlayed',
          when: 'attackCard',
          effects: [{ op: 'towerBuff', modifiers: { attackSpeed: 50 }, seconds: 3 }],
        },
      ],
    },
  },
  {
    id: 'brass_gears',
    art: { glyph: 'clockwork', colour: '#e8b04a' },
    rarity: 'rare',
    worksInDuels: false,
    perks: {
      triggers: [{ on: 'towerKill', every: 2, effects: [draw(1), energy(1)] }],
    },
  },
  {
    id: 'spotters_lens',
    art: { glyph: 'spyglass', colour: '#8fd3f4' },
    rarity: 'rare',
    worksInDuels: false,
    perks: {
      modifiers: { towerRange: 10 },
      triggers: [{ on: 'towerHit', every: 8, effects: [give('vulnerable', 1)] }],
    },
  },
  {
    id: 'masons_trowel',
    art: { glyph: 'trowel', colour: '#c3d2dc' },
    rarity: 'common',
    worksInDuels: false,
    perks: { modifiers: { towerDiscount: 20, extraSoldiers: 1 }, rules: { fullRefunds: 1 } },
  },
  {
    id: 'lightning_rod',
    art: { glyph: 'lightning-arc', colour: '#ffe75c' },
    rarity: 'rare',
    worksInDuels: false,
    perks: {
      triggers: [
        {
          on: 'towerHit',
          every: 6,
          effects: [{ op: 'strike', percent: 80, type: 'magic', to: 'splash', radius: 56 }],
        },
      ],
    },
  },
  {
    id: 'tainted_oil',
    art: { glyph: 'oil-drum', colour: '#8dde4a' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      triggers: [{ on: 'towerHit', effects: [give('poison', 5)] }],
    },
  },
  {
    id: 'cornerstone',
    art: { glyph: 'stone-tablet', colour: '#c9c2b0' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      triggers: [
        { on: 'towerBuilt', effects: [energy(1), { op: 'shield', percent: 35, to: 'allies' }] },
      ],
    },
  },
  {
    id: 'service_medal',
    art: { glyph: 'medal', colour: '#f3c678' },
    rarity: 'rare',
    worksInDuels: false,
    perks: {
      triggers: [
        {
          on: 'kill',
          when: 'selfInStance',
          effects: [{ op: 'towerBuff', modifiers: { attackPercent: 30 }, seconds: 4 }],
        },
      ],
    },
  },
  {
    id: 'harvest_sickle',
    art: { glyph: 'sickle', colour: '#f0d27a' },
    rarity: 'rare',
    worksInDuels: false,
    perks: {
      triggers: [{ on: 'towerHit', when: 'targetWounded', chance: 14, effects: [{ op: 'slay' }] }],
    },
  },
  {
    id: 'tithe_cup',
    art: { glyph: 'holy-grail', colour: '#ffe9a0' },
    rarity: 'rare',
    worksInDuels: false,
    perks: {
      triggers: [
        { on: 'towerHit', every: 5, effects: [{ op: 'healPercent', percent: 5, to: 'allies' }] },
      ],
    },
  },
  {
    id: 'watch_lantern',
    art: { glyph: 'lantern-flame', colour: '#ffc95c' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      triggers: [
        {
          on: 'waveStart',
          effects: [{ op: 'towerBuff', modifiers: { critChance: 50 }, seconds: 30 }],
        },
      ],
    },
  },
  {
    id: 'parrot',
    art: { glyph: 'parrot-head', colour: '#7fe06a' },
    rarity: 'epic',
    worksInDuels: false,
    perks: { rules: { towersCopy: 28 } },
  },
];
