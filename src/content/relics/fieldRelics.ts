import type { Rarity, RelicDef, Traits } from '../../rules/effects/vocabulary';
import { draw, energy, give } from '../cards/operations';

function relic(id: string, rarity: Rarity, traits: Traits): RelicDef {
  return { id, rarity, traits, worksInDuels: false };
}

/** Relics that need towers, stances, waves or the wagon. */
export const FIELD_RELICS: readonly RelicDef[] = [
  relic('signal_flare', 'rare', {
    triggers: [
      {
        on: 'cardPlayed',
        when: 'attackCard',
        effects: [{ op: 'towerBuff', modifiers: { attackSpeed: 50 }, seconds: 3 }],
      },
    ],
  }),
  relic('brass_gears', 'rare', {
    triggers: [{ on: 'towerKill', every: 2, effects: [draw(1), energy(1)] }],
  }),
  relic('spotters_lens', 'rare', {
    modifiers: { towerRange: 10 },
    triggers: [{ on: 'towerHit', every: 8, effects: [give('vulnerable', 1)] }],
  }),
  relic('masons_trowel', 'common', { modifiers: { towerDiscount: 20, extraSoldiers: 1 } }),
  relic('alchemists_purse', 'common', {
    triggers: [
      { on: 'hit', every: 12, effects: [give('poison', 2)] },
      { on: 'kill', when: 'targetPoisoned', effects: [{ op: 'gold', amount: 2 }] },
    ],
  }),
  relic('drill_manual', 'rare', {
    triggers: [
      {
        on: 'hit',
        when: 'selfInStance',
        effects: [{ op: 'buff', modifiers: { range: 20 }, seconds: 10 }],
      },
    ],
  }),
  relic('growth_chart', 'epic', { modifiers: { growStr: 1, growAgi: 1 } }),
  relic('victory_laurel', 'common', {
    modifiers: { expGain: 10 },
    triggers: [{ on: 'levelUp', effects: [{ op: 'healPercent', percent: 35, to: 'self' }] }],
  }),
  relic('herald_horn', 'common', {
    triggers: [
      {
        on: 'earlyCall',
        effects: [
          { op: 'gold', amount: 10 },
          { op: 'buff', to: 'allies', modifiers: { attackSpeed: 30 }, seconds: 15 },
        ],
      },
    ],
  }),
  relic('spiked_wheels', 'common', {
    modifiers: { wagonGuard: 15 },
    triggers: [{ on: 'wagonHurt', effects: [{ op: 'strike', percent: 80 }] }],
  }),
  relic('tinkers_kit', 'common', {
    modifiers: { freeRerolls: 3 },
    triggers: [{ on: 'waveEnd', effects: [{ op: 'repair', amount: 30 }] }],
  }),
  relic('dancing_shoes', 'rare', {
    modifiers: { moveSpeed: 15 },
    triggers: [
      {
        on: 'arrive',
        cooldown: 3,
        effects: [{ op: 'buff', modifiers: { attackSpeed: 40 }, seconds: 4 }],
      },
    ],
  }),
  relic('captains_whistle', 'rare', {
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
  }),
  relic('powder_keg', 'epic', {
    triggers: [{ on: 'kill', effects: [{ op: 'strike', percent: 45, to: 'splash', radius: 48 }] }],
  }),
  relic('lucky_horseshoe', 'common', {
    modifiers: { critChance: 8 },
    triggers: [{ on: 'crit', every: 4, effects: [draw(1)] }],
  }),
  relic('lightning_rod', 'rare', {
    triggers: [
      {
        on: 'towerHit',
        every: 6,
        effects: [{ op: 'strike', percent: 80, type: 'magic', to: 'splash', radius: 56 }],
      },
    ],
  }),
  relic('tainted_oil', 'common', {
    triggers: [{ on: 'towerHit', effects: [give('poison', 3)] }],
  }),
  relic('cornerstone', 'common', {
    triggers: [
      { on: 'towerBuilt', effects: [energy(1), { op: 'shield', percent: 35, to: 'allies' }] },
    ],
  }),
  relic('bottled_winter', 'common', {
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
  }),
  relic('stew_pot', 'rare', {
    triggers: [
      {
        on: 'wagonHurt',
        cooldown: 20,
        effects: [{ op: 'muster', soldierId: 'footman', count: 2, seconds: 12 }],
      },
    ],
  }),
  relic('paymasters_seal', 'common', {
    triggers: [{ on: 'cardPlayed', when: 'tacticCard', effects: [{ op: 'gold', amount: 9 }] }],
  }),
  relic('service_medal', 'rare', {
    triggers: [
      {
        on: 'kill',
        when: 'selfInStance',
        effects: [{ op: 'towerBuff', modifiers: { attackPercent: 30 }, seconds: 4 }],
      },
    ],
  }),
  relic('forked_prism', 'epic', { modifiers: { extraTargets: 1, attackPercent: -28 } }),
  relic('spider_silk', 'common', {
    triggers: [
      {
        on: 'hit',
        when: 'targetPoisoned',
        effects: [
          { op: 'buff', to: 'target', modifiers: { moveSpeed: -35, attackSpeed: -20 }, seconds: 3 },
        ],
      },
    ],
  }),
  relic('harvest_sickle', 'rare', {
    triggers: [{ on: 'towerHit', when: 'targetWounded', chance: 14, effects: [{ op: 'slay' }] }],
  }),
  relic('rising_star', 'common', {
    triggers: [{ on: 'levelUp', effects: [energy(1), { op: 'strike', percent: 150, to: 'aoe' }] }],
  }),
  relic('comet_shard', 'epic', {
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
  }),
  relic('tithe_cup', 'rare', {
    triggers: [
      { on: 'towerHit', every: 8, effects: [{ op: 'healPercent', percent: 4, to: 'allies' }] },
    ],
  }),
  relic('rams_horns', 'common', {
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
  }),
  relic('watch_lantern', 'common', {
    triggers: [
      {
        on: 'waveStart',
        effects: [{ op: 'towerBuff', modifiers: { critChance: 50 }, seconds: 30 }],
      },
    ],
  }),
  relic('crimson_chalice', 'epic', { modifiers: { lifesteal: 8, maxHpPercent: -20 } }),
];
