import type { CardPiece } from '../pieces';
import { ARCHER_CARDS } from './archer';
import { ASSASSIN_CARDS } from './assassin';
import { MAGICIAN_CARDS } from './magician';
import { WARRIOR_CARDS } from './warrior';

export const CLASS_CARDS: readonly CardPiece[] = [
  ...WARRIOR_CARDS,
  ...ARCHER_CARDS,
  ...MAGICIAN_CARDS,
  ...ASSASSIN_CARDS,
];
