import type { FrontierTuning } from '../../rules/frontier/definitions';

export const FRONTIER_TUNING: FrontierTuning = {
  firstHero: { race_id: 'dwarf', class_id: 'warrior' },
  spells: ['reinforcements', 'rain_of_fire'],
  respawnSeconds: 15,
  // The slowest enemy walks the longest lane before it enrages.
  pacing: { breakSeconds: 15, enrageSeconds: 120, bossEnrageSeconds: 180 },
  difficulties: {
    easy: { hp: 75, damage: 80 },
    normal: { hp: 100, damage: 100 },
    hard: { hp: 130, damage: 120 },
  },
};
