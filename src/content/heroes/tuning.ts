import type { HeroTuning } from '../../rules/heroes/definitions';

const LEVEL_CAP = 30;

export const HERO_TUNING: HeroTuning = {
  levelExp: Array.from({ length: LEVEL_CAP - 1 }, (_, index) => 30 + 14 * index + index * index),
  assistExp: 50,
  hpPerLevel: 6,
  hpPerStr: 3,
  strPerArmour: 5,
  attackSpeedPerAgi: 1,
  agiPerMoveSpeed: 2,
  intPerMagicArmour: 4,
  cardPower: { base: 90, str: 25, agi: 25, int: 29 },
  critDamage: 200,
  maxArmour: 70,
};
