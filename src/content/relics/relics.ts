import type { RelicPiece } from '../pieces';
import { ATTACK_RELICS } from './attackRelics';
import { BOSS_RELICS } from './bossRelics';
import { GUARD_RELICS } from './guardRelics';
import { HAND_RELICS } from './handRelics';
import { HERO_RELICS } from './heroRelics';
import { POTION_RELICS } from './potionRelics';
import { ROAD_RELICS } from './roadRelics';
import { STATUS_RELICS } from './statusRelics';
import { TOWER_RELICS } from './towerRelics';
import { WAGON_RELICS } from './wagonRelics';

export const RELICS: readonly RelicPiece[] = [
  ...HAND_RELICS,
  ...ATTACK_RELICS,
  ...STATUS_RELICS,
  ...GUARD_RELICS,
  ...POTION_RELICS,
  ...TOWER_RELICS,
  ...HERO_RELICS,
  ...WAGON_RELICS,
  ...ROAD_RELICS,
  ...BOSS_RELICS,
];
