import { assassinCards } from './assassinCards';
import { burdens } from './burdens';
import { duos } from './duos';
import { magicianCards } from './magicianCards';
import { raceCards } from './raceCards';
import { tactics } from './tactics';
import { moduleCards } from './wagon';
import { archerCards } from './archerCards';
import { warriorCards } from './warriorCards';
import { forgedCards } from './forge';

export const card = {
  ...warriorCards,
  ...archerCards,
  ...forgedCards,
  ...magicianCards,
  ...assassinCards,
  ...duos,
  ...raceCards,
  ...burdens,
  ...tactics,
  ...moduleCards,
};
