import { assassinCards } from './assassinCards';
import { classCards } from './classCards';
import { magicianCards } from './magicianCards';
import { tactics } from './tactics';
import { moduleCards } from './wagon';

export const card = {
  ...classCards,
  ...magicianCards,
  ...assassinCards,
  ...tactics,
  ...moduleCards,
};
