import type { CardPiece } from '../pieces';
import { ARCHER_CARDS } from './archer';
import { ASSASSIN_CARDS } from './assassin/assassin';
import { BANDIT_CARDS } from './assassin/bandit';
import { SHADOW_CARDS } from './assassin/shadow';
import { VENOMIST_CARDS } from './assassin/venomist';
import { CLERIC_CARDS } from './magician/cleric';
import { FIRE_POISON_CARDS } from './magician/firepoison';
import { ICE_LIGHTNING_CARDS } from './magician/icelightning';
import { MAGICIAN_CARDS } from './magician/magician';
import { WARRIOR_CARDS } from './warrior';

export const CLASS_CARDS: readonly CardPiece[] = [
  ...WARRIOR_CARDS,
  ...ARCHER_CARDS,
  ...MAGICIAN_CARDS,
  ...FIRE_POISON_CARDS,
  ...ICE_LIGHTNING_CARDS,
  ...CLERIC_CARDS,
  ...ASSASSIN_CARDS,
  ...VENOMIST_CARDS,
  ...SHADOW_CARDS,
  ...BANDIT_CARDS,
];
