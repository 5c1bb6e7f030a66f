import type { CardPiece } from '../../pieces';
import { FORGED_WARRIOR } from './warrior';
import { FORGED_ARCHER } from './archer';
import { FORGED_ASSASSIN } from './assassin';
import { FORGED_MAGICIAN } from './magician';
import { FORGED_CLERIC } from './cleric';
import { FORGED_FIRE_POISON } from './firepoison';
import { FORGED_ICE_LIGHTNING } from './icelightning';

export const FORGED_CARDS: readonly CardPiece[] = [
  ...FORGED_WARRIOR,
  ...FORGED_ARCHER,
  ...FORGED_ASSASSIN,
  ...FORGED_MAGICIAN,
  ...FORGED_CLERIC,
  ...FORGED_FIRE_POISON,
  ...FORGED_ICE_LIGHTNING,
];
