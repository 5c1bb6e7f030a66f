import { artFor, memoise } from '../kit/drawing';
import { ARCHER_PICTURES } from './archer';
import { ASSASSIN_PICTURES } from './assassin';
import { MAGICIAN_PICTURES } from './magician';
import { picture, type CardPictures } from './picture';
import { TACTIC_PICTURES } from './tactics';
import { WARRIOR_PICTURES } from './warrior';

const PICTURES: CardPictures = {
  ...WARRIOR_PICTURES,
  ...ARCHER_PICTURES,
  ...MAGICIAN_PICTURES,
  ...ASSASSIN_PICTURES,
  ...TACTIC_PICTURES,
};

export const cardArt = memoise((cardId: string) => picture(...artFor(PICTURES, 'card', cardId)));
