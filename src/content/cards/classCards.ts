import type { CardDef } from '../../rules/cards/card';
import { ARCHER_CARDS } from './archer';
import { ASSASSIN_CARDS } from './assassin';
import { MAGICIAN_CARDS } from './magician';
import { WARRIOR_CARDS } from './warrior';

export const CLASS_CARDS: readonly CardDef[] = [
  ...WARRIOR_CARDS,
  ...ARCHER_CARDS,
  ...MAGICIAN_CARDS,
  ...ASSASSIN_CARDS,
];
