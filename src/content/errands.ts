import type { SoldierDef } from '../rules/battle/definitions';
import type { ErrandTuning } from '../rules/battle/kinds/errands/definitions';
import { everyWithTarget, fixture } from './enemies/enemy';
import type { EnemyPiece } from './pieces';

/** It strikes the ground under whoever has come to break it. */
function totem(id: string, figure: string): EnemyPiece {
  const curse = everyWithTarget(5, {
    op: 'telegraph',
    shape: 'circle',
    at: 'aim',
    look: 'shadow',
    radius: 30,
    seconds: 2,
    effects: [{ op: 'strike', percent: 100 }],
  });
  return fixture({
    id,
    art: { figure },
    hp: 175,
    damage: 9,
    damageType: 'magic',
    detectRange: 110,
    perks: { triggers: [curse] },
  });
}

export const TOTEMS: readonly EnemyPiece[] = [
  totem('fury_totem', 'furyTotem'),
  totem('gale_totem', 'galeTotem'),
  totem('stone_totem', 'stoneTotem'),
  totem('ruin_totem', 'ruinTotem'),
];

/** With no damage, it does not fight. */
function villager(id: string, hp: number, speed: number): SoldierDef {
  return { id, hp, speed, armour: 0, magicArmour: 0, damage: 0, attacksPerSecond: 1 };
}

export const VILLAGERS: readonly SoldierDef[] = [
  villager('merchant', 55, 62),
  villager('herbalist', 45, 84),
  villager('wheelwright', 70, 74),
  villager('veteran', 70, 66),
  { ...villager('armed_veteran', 150, 80), armour: 30, damage: 8 },
];

export const ERRAND_TUNING: ErrandTuning = {
  waveSpanSeconds: 63,
  reach: 1.6,
  scent: 7,
  pursuit: { afterSeconds: 150, everySeconds: 5 },
  raid: {
    totems: [
      { enemyId: 'fury_totem', boon: { attackPercent: 25 } },
      { enemyId: 'gale_totem', boon: { moveSpeed: 30 } },
      { enemyId: 'stone_totem', boon: { damageTaken: -15 } },
      { enemyId: 'ruin_totem', boon: { wagonDamage: 30 } },
    ],
    count: 3,
    reach: 2.6,
    sendSeconds: 21,
    growth: 25,
    stunSeconds: 4,
  },
  breakdown: {
    parts: [
      { id: 'wheel', digSeconds: 4, load: { moveSpeed: -25 } },
      { id: 'axle', digSeconds: 2, load: { moveSpeed: -50 } },
      { id: 'toolbox', digSeconds: 7, load: { moveSpeed: -10 } },
    ],
    fitSeconds: 12,
    elbowRoom: 1.5,
    ambushes: [1, 2, 3],
  },
  rescue: {
    villagers: [
      { soldierId: 'merchant', thanks: { kind: 'gold', amount: 100 } },
      { soldierId: 'herbalist', thanks: { kind: 'heal', amount: 50 } },
      { soldierId: 'wheelwright', thanks: { kind: 'repair', amount: 15 } },
      { soldierId: 'veteran', thanks: { kind: 'join', soldierId: 'armed_veteran' } },
    ],
    fires: [0, 0, 36, 36],
    burnSeconds: 28,
    knockSeconds: 2,
    leash: 6,
    ambush: 2,
    looters: 5,
  },
  night: {
    dawnSeconds: 68,
    braziers: [100, 70, 40, 0],
    fromWagon: 10,
    burnSeconds: 30,
    stokeSeconds: 0.8,
    light: { wagon: 3, hero: 2.7, brazier: 4.3, embers: 1.8 },
    prowl: { moveSpeed: 20 },
    breedSeconds: 4,
  },
};
