import type { RelicPiece } from '../pieces';
import { draw, energy, give } from '../cards/operations';

/** Relics that need towers, stances, waves or the wagon. */
export const FIELD_RELICS: readonly RelicPiece[] = [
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
    perks: { modifiers: { towerDiscount: 20, extraSoldiers: 1 } },
  },
  {
    id: 'alchemists_purse',
    art: { glyph: 'shiny-purse', colour: '#b8e04e' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      triggers: [
        { on: 'hit', every: 12, effects: [give('poison', 2)] },
        { on: 'kill', when: 'targetPoisoned', effects: [{ op: 'gold', amount: 2 }] },
      ],
    },
  },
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
          effects: [{ op: 'buff', modifiers: { range: 20 }, seconds: 10 }],
        },
      ],
    },
  },
  {
    id: 'growth_chart',
    art: { glyph: 'sprout', colour: '#7fe06a' },
    rarity: 'epic',
    worksInDuels: false,
    perks: { modifiers: { growStr: 1, growAgi: 1 } },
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
    id: 'herald_horn',
    art: { glyph: 'hunting-horn', colour: '#fbefcd' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      triggers: [
        {
          on: 'earlyCall',
          effects: [
            { op: 'gold', amount: 10 },
            { op: 'buff', to: 'allies', modifiers: { attackSpeed: 30 }, seconds: 15 },
          ],
        },
      ],
    },
  },
  {
    id: 'spiked_wheels',
    art: { glyph: 'cartwheel', colour: '#d9964a' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      modifiers: { wagonGuard: 15 },
      triggers: [{ on: 'wagonHurt', effects: [{ op: 'strike', percent: 80 }] }],
    },
  },
  {
    id: 'tinkers_kit',
    art: { glyph: 'toolbox', colour: '#f0834a' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      modifiers: { freeRerolls: 3 },
      triggers: [{ on: 'waveEnd', effects: [{ op: 'repair', amount: 30 }] }],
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
          effects: [{ op: 'buff', modifiers: { attackSpeed: 40 }, seconds: 4 }],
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
            { op: 'buff', to: 'allies', modifiers: { attackPercent: 15 }, seconds: 6 },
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
      triggers: [{ on: 'towerHit', effects: [give('poison', 3)] }],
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
    id: 'stew_pot',
    art: { glyph: 'cooking-pot', colour: '#d9964a' },
    rarity: 'rare',
    worksInDuels: false,
    perks: {
      triggers: [
        {
          on: 'wagonHurt',
          cooldown: 20,
          effects: [{ op: 'muster', soldierId: 'footman', count: 2, seconds: 12 }],
        },
      ],
    },
  },
  {
    id: 'paymasters_seal',
    art: { glyph: 'wax-seal', colour: '#ff7a5c' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      triggers: [{ on: 'cardPlayed', when: 'tacticCard', effects: [{ op: 'gold', amount: 9 }] }],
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
    id: 'forked_prism',
    art: { glyph: 'prism', colour: '#e3b8ff' },
    rarity: 'epic',
    worksInDuels: false,
    perks: { modifiers: { extraTargets: 1, attackPercent: -28 } },
  },
  {
    id: 'spider_silk',
    art: { glyph: 'spider-web', colour: '#e6eef2' },
    rarity: 'common',
    worksInDuels: false,
    perks: {
      triggers: [
        {
          on: 'hit',
          when: 'targetPoisoned',
          effects: [
            {
              op: 'buff',
              to: 'target',
              modifiers: { moveSpeed: -35, attackSpeed: -20 },
              seconds: 3,
            },
          ],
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
    id: 'tithe_cup',
    art: { glyph: 'holy-grail', colour: '#ffe9a0' },
    rarity: 'rare',
    worksInDuels: false,
    perks: {
      triggers: [
        { on: 'towerHit', every: 8, effects: [{ op: 'healPercent', percent: 4, to: 'allies' }] },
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
    id: 'crimson_chalice',
    art: { glyph: 'chalice-drops', colour: '#ff5c7a' },
    rarity: 'epic',
    worksInDuels: false,
    perks: { modifiers: { lifesteal: 8, maxHpPercent: -20 } },
  },
];
