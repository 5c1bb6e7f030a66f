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
    triggers: [{ on: 'towerKill', every: 4, effects: [draw(1), energy(1)] }],
  }),
  relic('spotters_lens', 'rare', {
    modifiers: { towerRange: 10 },
    triggers: [{ on: 'towerHit', every: 8, effects: [give('vulnerable', 1)] }],
  }),
  relic('masons_trowel', 'common', { modifiers: { towerDiscount: 20, extraSoldiers: 1 } }),
  relic('alchemists_purse', 'common', {
    triggers: [
      { on: 'hit', every: 8, effects: [give('poison', 2)] },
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
    triggers: [{ on: 'levelUp', effects: [{ op: 'mend', percent: 35, to: 'self' }] }],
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
    triggers: [{ on: 'waveEnd', effects: [{ op: 'repair', amount: 15 }] }],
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
];
