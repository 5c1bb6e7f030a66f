import { draw, energy, give } from '../cards/operations';
import type { RelicPiece } from '../pieces';

/** Relics of what heroes do in the field. */
export const HERO_RELICS: readonly RelicPiece[] = [
  {
    id: 'drill_manual',
    art: { glyph: 'rule-book', colour: '#e8c487' },
    rarity: 'rare',
    worksInDuels: false,
    perks: {
      triggers: [
        {
          on: 'hit',
          when: 'selfInStance',
          effects: [{ op: 'buff', modifiers: { range: 16 }, seconds: 10 }],
        },
      ],
    },
  },
  {
    id: 'growth_chart',
    art: { glyph: 'sprout', colour: '#7fe06a' },
    rarity: 'epic',
    worksInDuels: false,
    perks: {
      modifiers: { growStr: 1, growInt: 1 },
      triggers: [{ on: 'levelUp', every: 4, effects: [give('focus', 1)] }],
    },
  },
  {
    id: 'victory_laurel',
    art: { glyph: 'laurel-crown', colour: '#ffd84a' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      modifiers: { expGain: 10 },
      triggers: [{ on: 'levelUp', effects: [{ op: 'healPercent', percent: 35, to: 'self' }] }],
    },
  },
  {
    id: 'dancing_shoes',
    art: { glyph: 'ballerina-shoes', colour: '#ff9ac4' },
    rarity: 'rare',
    worksInDuels: false,
    perks: {
      modifiers: { moveSpeed: 15 },
      triggers: [
        {
          on: 'arrive',
          cooldown: 3,
          effects: [{ op: 'buff', modifiers: { attackSpeed: 30 }, seconds: 4 }],
        },
      ],
    },
  },
  {
    id: 'captains_whistle',
    art: { glyph: 'whistle', colour: '#d9f3ff' },
    rarity: 'rare',
    worksInDuels: false,
    perks: {
      triggers: [
        {
          on: 'cardPlayed',
          when: 'tacticCard',
          effects: [
            draw(1),
            { op: 'buff', to: 'allies', modifiers: { attackPercent: 10 }, seconds: 4 },
          ],
        },
      ],
    },
  },
  {
    id: 'powder_keg',
    art: { glyph: 'powder', colour: '#ff6a4a' },
    rarity: 'epic',
    worksInDuels: false,
    perks: {
      triggers: [
        { on: 'kill', effects: [{ op: 'strike', percent: 45, to: 'splash', radius: 48 }] },
      ],
    },
  },
  {
    id: 'lucky_horseshoe',
    art: { glyph: 'horseshoe', colour: '#ffd84a' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      modifiers: { critChance: 8 },
      triggers: [{ on: 'crit', every: 4, effects: [draw(1)] }],
    },
  },
  {
    id: 'bottled_winter',
    art: { glyph: 'snow-bottle', colour: '#bfeaff' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      triggers: [
        {
          on: 'cardPlayed',
          when: 'skillCard',
          cooldown: 5,
          effects: [
            {
              op: 'zone',
              look: 'frost',
              radius: 80,
              seconds: 5,
              modifiers: { moveSpeed: -35, attackSpeed: -20 },
            },
          ],
        },
      ],
    },
  },
  {
    id: 'forked_prism',
    art: { glyph: 'prism', colour: '#e3b8ff' },
    rarity: 'epic',
    worksInDuels: false,
    perks: { modifiers: { extraTargets: 1, attackPercent: -33 } },
  },
  {
    id: 'rising_star',
    art: { glyph: 'sunrise', colour: '#ffb52e' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      triggers: [
        { on: 'levelUp', effects: [energy(1), { op: 'strike', percent: 150, to: 'aoe' }] },
      ],
    },
  },
  {
    id: 'comet_shard',
    art: { glyph: 'meteor-impact', colour: '#ff8a4a' },
    rarity: 'epic',
    worksInDuels: false,
    perks: {
      triggers: [
        {
          on: 'second',
          when: 'hasTarget',
          cooldown: 8,
          effects: [
            {
              op: 'telegraph',
              shape: 'circle',
              at: 'aim',
              look: 'meteor',
              radius: 56,
              seconds: 1,
              effects: [{ op: 'strike', percent: 180, type: 'magic' }],
            },
          ],
        },
      ],
    },
  },
  {
    id: 'rams_horns',
    art: { glyph: 'ram-profile', colour: '#e8d8b8' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      triggers: [
        {
          on: 'arrive',
          cooldown: 5,
          effects: [
            { op: 'shield', percent: 10, to: 'self' },
            { op: 'knockback', to: 'aoe', radius: 64, distance: 64 },
          ],
        },
      ],
    },
  },
  {
    id: 'crimson_chalice',
    art: { glyph: 'chalice-drops', colour: '#ff5c7a' },
    rarity: 'epic',
    worksInDuels: false,
    perks: { modifiers: { lifesteal: 8, maxHpPercent: -20 } },
  },
  {
    id: 'thrown_gauntlet',
    art: { glyph: 'gauntlet', colour: '#ffb52e' },
    rarity: 'common',
    worksInDuels: false,
    perks: { rules: { showdownPrize: 12 } },
  },
];
