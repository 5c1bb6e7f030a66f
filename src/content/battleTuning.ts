import type { BattleTuning } from '../rules/battle/definitions';
import { FEATURES } from './maps/features';
import { ERRAND_TUNING } from './errands';
import { ESCORT_TUNING } from './escort';

export const BATTLE_TUNING: BattleTuning = {
  turnSeconds: 21,
  freeRerolls: 5,
  rerollStep: 10,
  sellRate: 60,
  earlyCallGoldPerSecond: 1,
  guardRingTiles: 4,
  riftDamage: 200,
  wagonBlows: { first: 400, later: 25 },
  rage: { damage: 8, speed: 4 },
  // Under a tile and a half, so that whoever a hero holds is inside even a 3×3 range.
  heroLockReach: 44,
  soldierReach: 60,
  maxCountedFoes: 6,
  march: {
    fileGap: 55,
    rankGap: 110,
    runSpeed: 200,
    runsUntil: { wagon: 165, hero: 105 },
    drillSeconds: 20,
  },
  features: FEATURES,
  pickOffers: 3,
  // A relic is worth more than most cards, which would seldom be taken if one were always there.
  relicOfferChance: 50,
  escort: ESCORT_TUNING,
  errands: ERRAND_TUNING,
  boss: {
    rest: 1.5,
    phaseHaste: 12,
    waveSeconds: 30,
    workReach: 56,
    errandTiles: 8,
    rollBackSpeed: 50,
  },
};
