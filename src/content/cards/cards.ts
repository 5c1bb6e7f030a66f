import type { CardPiece } from '../pieces';
import { MODULE_CARDS } from '../wagon/moduleCards';
import { BURDENS } from './burdens';
import { CLASS_CARDS } from './classCards';
import { DUOS } from './duos';
import { RACE_CARDS } from './raceCards';
import { TACTICS } from './tactics';
import { FORGED_CARDS } from './forged/forgedCards';

export const CARDS: readonly CardPiece[] = [
  ...CLASS_CARDS,
  ...FORGED_CARDS,
  ...DUOS,
  ...RACE_CARDS,
  ...BURDENS,
  ...TACTICS,
  ...MODULE_CARDS,
];
