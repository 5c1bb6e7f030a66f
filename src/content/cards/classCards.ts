import type { CardPiece } from '../pieces';
import { ASSASSIN_CARDS } from './assassin/assassin';
import { BANDIT_CARDS } from './assassin/bandit';
import { SHADOW_CARDS } from './assassin/shadow';
import { VENOMIST_CARDS } from './assassin/venomist';
import { CLERIC_CARDS } from './magician/cleric';
import { FIRE_POISON_CARDS } from './magician/firepoison';
import { ICE_LIGHTNING_CARDS } from './magician/icelightning';
import { MAGICIAN_CARDS } from './magician/magician';
import { ARCHER_CARDS } from './archer/archer';
import { HUNTER_CARDS } from './archer/hunter';
import { SNIPER_CARDS } from './archer/sniper';
import { RANGER_CARDS } from './archer/ranger';
import { WARRIOR_CARDS } from './warrior/warrior';
import { FIGHTER_CARDS } from './warrior/fighter';
import { PAGE_CARDS } from './warrior/page';
import { SPEARMAN_CARDS } from './warrior/spearman';

export const CLASS_CARDS: readonly CardPiece[] = [
  ...WARRIOR_CARDS,
  ...FIGHTER_CARDS,
  ...PAGE_CARDS,
  ...SPEARMAN_CARDS,
  ...ARCHER_CARDS,
  ...HUNTER_CARDS,
  ...SNIPER_CARDS,
  ...RANGER_CARDS,
  ...MAGICIAN_CARDS,
  ...FIRE_POISON_CARDS,
  ...ICE_LIGHTNING_CARDS,
  ...CLERIC_CARDS,
  ...ASSASSIN_CARDS,
  ...VENOMIST_CARDS,
  ...SHADOW_CARDS,
  ...BANDIT_CARDS,
];
