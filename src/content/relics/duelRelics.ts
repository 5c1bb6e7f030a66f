import type { RelicDef } from '../../rules/effects/vocabulary';
import { block, damage, draw, energy, give, heal } from '../cards/operations';

/** Built from the shared operations alone, so that they work in duels and in the field. */
export const DUEL_RELICS: readonly RelicDef[] = [
  {
    id: 'venom_vial',
    rarity: 'common',
    worksInDuels: true,
    traits: { triggers: [{ on: 'cardPlayed', when: 'attackCard', effects: [give('poison', 1)] }] },
  },
  {
    id: 'plague_mask',
    rarity: 'rare',
    worksInDuels: true,
    traits: {
      modifiers: { poisonDamage: 50 },
      triggers: [
        { on: 'kill', when: 'targetPoisoned', effects: [give('poison', 3, { to: 'aoe' })] },
      ],
    },
  },
  {
    id: 'war_drum',
    rarity: 'rare',
    worksInDuels: true,
    traits: { triggers: [{ on: 'cardPlayed', every: 5, effects: [energy(1)] }] },
  },
  {
    id: 'bramble_crown',
    rarity: 'common',
    worksInDuels: true,
    traits: { triggers: [{ on: 'fightStart', effects: [give('thorns', 3)] }] },
  },
  {
    id: 'tortoise_charm',
    rarity: 'common',
    worksInDuels: true,
    traits: { triggers: [{ on: 'cardPlayed', when: 'attackCard', effects: [block(2)] }] },
  },
  {
    id: 'hawk_feather',
    rarity: 'rare',
    worksInDuels: true,
    traits: {
      triggers: [{ on: 'cardPlayed', when: 'skillCard', every: 3, effects: [give('focus', 1)] }],
    },
  },
  {
    id: 'vampire_tooth',
    rarity: 'rare',
    worksInDuels: true,
    traits: {
      triggers: [
        { on: 'kill', every: 2, effects: [heal(2)] },
        { on: 'cardPlayed', when: 'targetWounded', every: 2, effects: [heal(2)] },
      ],
    },
  },
  {
    id: 'smoke_pouch',
    rarity: 'rare',
    worksInDuels: true,
    traits: {
      triggers: [{ on: 'turnStart', every: 3, effects: [give('dodge', 1, { to: 'allies' })] }],
    },
  },
  {
    id: 'cursed_hourglass',
    rarity: 'epic',
    worksInDuels: true,
    traits: { modifiers: { energy: 1, damageTaken: 20 } },
  },
  {
    id: 'echo_bell',
    rarity: 'common',
    worksInDuels: true,
    traits: {
      triggers: [
        { on: 'cardPlayed', when: 'skillCard', effects: [damage(3, { to: 'randomFoe' })] },
      ],
    },
  },
  {
    id: 'shield_spike',
    rarity: 'common',
    worksInDuels: true,
    traits: {
      triggers: [
        { on: 'cardPlayed', when: 'attackCard', effects: [damage(3, { when: 'selfBlocking' })] },
      ],
    },
  },
  {
    id: 'hex_doll',
    rarity: 'epic',
    worksInDuels: true,
    traits: {
      triggers: [
        { on: 'cardPlayed', when: 'firstCard', effects: [give('vulnerable', 1, { to: 'aoe' })] },
      ],
    },
  },
  {
    id: 'whetstone',
    rarity: 'rare',
    worksInDuels: true,
    traits: {
      triggers: [{ on: 'cardPlayed', every: 6, effects: [give('strength', 1)] }],
    },
  },
  {
    id: 'sleeve_joker',
    rarity: 'common',
    worksInDuels: true,
    traits: { triggers: [{ on: 'cardPlayed', when: 'firstCard', effects: [draw(1), block(1)] }] },
  },
  {
    id: 'cracked_locket',
    rarity: 'common',
    worksInDuels: true,
    traits: {
      modifiers: { blockGain: 10 },
      triggers: [{ on: 'turnStart', when: 'selfWounded', effects: [block(4)] }],
    },
  },
  {
    id: 'leech_jar',
    rarity: 'common',
    worksInDuels: true,
    traits: {
      triggers: [
        { on: 'cardPlayed', when: 'firstCard', effects: [give('poison', 1)] },
        { on: 'hit', when: 'targetPoisoned', every: 2, effects: [heal(1)] },
      ],
    },
  },
  {
    id: 'glass_heart',
    rarity: 'rare',
    worksInDuels: true,
    traits: { modifiers: { cardDamage: 40, blockGain: -20 } },
  },
  {
    id: 'headsmans_hood',
    rarity: 'common',
    worksInDuels: true,
    traits: {
      triggers: [
        { on: 'cardPlayed', when: 'attackCard', effects: [damage(4, { when: 'targetWounded' })] },
      ],
    },
  },
  {
    id: 'grudge_mirror',
    rarity: 'common',
    worksInDuels: true,
    traits: {
      triggers: [{ on: 'hurt', every: 2, effects: [give('weak', 2)] }],
    },
  },
  {
    id: 'bitter_incense',
    rarity: 'rare',
    worksInDuels: true,
    traits: { triggers: [{ on: 'turnStart', effects: [give('poison', 2, { to: 'aoe' })] }] },
  },
  {
    id: 'prayer_beads',
    rarity: 'common',
    worksInDuels: true,
    traits: {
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
    rarity: 'epic',
    worksInDuels: true,
    traits: {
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
