import type { SkillPiece, SkillSetPiece } from '../pieces';
import { DEVICES } from './devices';

// A printed amount of damage grows with the hero's card power, so spells keep up as it levels.

const SPELLS: readonly SkillPiece[] = [
  {
    id: 'reinforcements',
    art: { glyph: 'pitchfork', colour: '#f3dc9a', family: 'rally' },
    cooldown: 15,
    earlyCallReduction: 100,
    effects: [{ op: 'muster', soldierId: 'farmer', count: 2, seconds: 20 }],
  },
  {
    id: 'rain_of_fire',
    art: { glyph: 'burning-meteor', colour: '#ff9a3c', family: 'fire' },
    cooldown: 70,
    earlyCallReduction: 60,
    effects: [
      {
        op: 'telegraph',
        shape: 'circle',
        at: 'aim',
        look: 'meteor',
        radius: 76,
        seconds: 0.8,
        effects: [{ op: 'damage', amount: 16 }],
      },
      { op: 'zone', look: 'fire', radius: 60, seconds: 5, effects: [{ op: 'damage', amount: 2 }] },
    ],
  },
];

const ACTIVE = { cooldown: 18, earlyCallReduction: 50 };
const ULTIMATE = { cooldown: 60, earlyCallReduction: 50 };

const HERO_SKILLS: readonly SkillPiece[] = [
  {
    ...ACTIVE,
    id: 'ground_slam',
    art: { glyph: 'quake-stomp', colour: '#f0c27a', family: 'slash' },
    effects: [
      {
        op: 'telegraph',
        shape: 'circle',
        at: 'self',
        look: 'quake',
        radius: 72,
        seconds: 0.3,
        effects: [
          { op: 'strike', percent: 180 },
          { op: 'stun', seconds: 2 },
        ],
      },
    ],
  },
  {
    ...ULTIMATE,
    id: 'last_bastion',
    art: { glyph: 'checked-shield', colour: '#ffd257', family: 'shield' },
    effects: [
      { op: 'shield', to: 'allies', radius: 120, percent: 80 },
      { op: 'buff', modifiers: { attackPercent: 100, attackSpeed: 50, splash: 48 }, seconds: 12 },
    ],
  },
  {
    ...ACTIVE,
    id: 'pinning_arrow',
    art: { glyph: 'spiral-arrow', colour: '#c9f08a', family: 'arrow' },
    effects: [
      { op: 'strike', percent: 500 },
      { op: 'stun', seconds: 3 },
    ],
  },
  {
    ...ULTIMATE,
    id: 'arrow_storm',
    art: { glyph: 'arrow-cluster', colour: '#ffd257', family: 'arrow' },
    effects: [
      {
        op: 'zone',
        look: 'quake',
        radius: 88,
        seconds: 6,
        modifiers: { moveSpeed: -25 },
        effects: [{ op: 'strike', percent: 150 }],
      },
    ],
  },
  {
    ...ACTIVE,
    id: 'rime_circle',
    art: { glyph: 'frozen-orb', colour: '#b5e8ff', family: 'ice' },
    effects: [
      {
        op: 'zone',
        look: 'frost',
        radius: 64,
        seconds: 4,
        modifiers: { moveSpeed: -50 },
        effects: [{ op: 'strike', percent: 35 }],
      },
    ],
  },
  {
    ...ULTIMATE,
    id: 'starfall',
    art: { glyph: 'falling-star', colour: '#ffe75c', family: 'arcane' },
    effects: [
      {
        op: 'telegraph',
        shape: 'circle',
        at: 'aim',
        look: 'shadow',
        radius: 92,
        seconds: 1,
        effects: [
          { op: 'damage', amount: 16, type: 'magic' },
          { op: 'stun', seconds: 2 },
        ],
      },
    ],
  },
  {
    ...ACTIVE,
    id: 'venom_flask',
    art: { glyph: 'poison-bottle', colour: '#b8f24e', family: 'poison' },
    effects: [
      {
        op: 'zone',
        look: 'poison',
        radius: 60,
        seconds: 4,
        effects: [{ op: 'damage', amount: 3 }],
      },
    ],
  },
  {
    ...ULTIMATE,
    id: 'death_sentence',
    art: { glyph: 'deadly-strike', colour: '#ff8a7a', family: 'shadow' },
    effects: [
      { op: 'strike', percent: 1500, type: 'true' },
      { op: 'buff', modifiers: { attackSpeed: 80, lifesteal: 50 }, seconds: 10 },
    ],
  },
];

export const SKILLS: readonly SkillPiece[] = [...SPELLS, ...HERO_SKILLS, ...DEVICES];

export const SKILL_SETS: readonly SkillSetPiece[] = [
  {
    id: 'warrior',
    heroName: 'Garrick',
    passive: {
      id: 'iron_will',
      art: { glyph: 'heart-armor', colour: '#ff8a7a' },
      perks: {
        modifiers: { armour: 10 },
        triggers: [{ on: 'kill', effects: [{ op: 'healPercent', to: 'allies', percent: 4 }] }],
      },
    },
    active: 'ground_slam',
    ultimate: 'last_bastion',
  },
  {
    id: 'archer',
    heroName: 'Sylvie',
    passive: {
      id: 'hawk_eye',
      art: { glyph: 'eagle-emblem', colour: '#f6efcd' },
      perks: { modifiers: { critChance: 20, range: 10 } },
    },
    active: 'pinning_arrow',
    ultimate: 'arrow_storm',
  },
  {
    id: 'magician',
    heroName: 'Orin',
    passive: {
      id: 'ley_lines',
      art: { glyph: 'magic-swirl', colour: '#e3b8ff' },
      perks: { modifiers: { spellHaste: 15 } },
    },
    active: 'rime_circle',
    ultimate: 'starfall',
  },
  {
    id: 'assassin',
    heroName: 'Rook',
    passive: {
      id: 'cutpurse',
      art: { glyph: 'coins-pile', colour: '#ffd257' },
      perks: { triggers: [{ on: 'kill', effects: [{ op: 'gold', amount: 2 }] }] },
    },
    active: 'venom_flask',
    ultimate: 'death_sentence',
  },
];
