import { artFor } from '../figure';
import { memoise, type Drawing } from '../kit/drawing';
import { glyph } from '../kit/glyph';
import { ARCHER_PICTURES } from './archer';
import { ASSASSIN_PICTURES } from './assassin';
import { MAGICIAN_PICTURES } from './magician';
import { SCHEMES, type CardPictures } from './picture';
import { TACTIC_PICTURES } from './tactics';
import { WARRIOR_PICTURES } from './warrior';

const PICTURES: CardPictures = {
  ...WARRIOR_PICTURES,
  ...ARCHER_PICTURES,
  ...MAGICIAN_PICTURES,
  ...ASSASSIN_PICTURES,
  ...TACTIC_PICTURES,
};

export interface CardArt {
  drawing: Drawing;
  backdrop: string;
}

export const cardArt = memoise((cardId: string): CardArt => {
  const [path, scheme] = artFor(PICTURES, 'card', cardId);
  const [backdrop, colour] = SCHEMES[scheme];
  return { drawing: glyph(path, colour), backdrop };
});
