import { assassinCards } from './assassinCards';
import { burdens } from './burdens';
import { classCards } from './classCards';
import { duos } from './duos';
import { magicianCards } from './magicianCards';
import { tactics } from './tactics';
import { moduleCards } from './wagon';

export const card = {
  ...classCards,
  ...magicianCards,
  ...assassinCards,
  ...duos,
  ...burdens,
  ...tactics,
  ...moduleCards,
};
