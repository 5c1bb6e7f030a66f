import type { TowerPiece } from '../pieces';
import { ARCHER_TOWERS } from './archer';
import { ARTILLERY_TOWERS } from './artillery';
import { BARRACKS_TOWERS } from './barracks';
import { MAGE_TOWERS } from './mage';

export const TOWERS: readonly TowerPiece[] = [
  ...ARCHER_TOWERS,
  ...BARRACKS_TOWERS,
  ...MAGE_TOWERS,
  ...ARTILLERY_TOWERS,
];
