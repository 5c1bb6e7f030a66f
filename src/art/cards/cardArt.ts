import { CARDS } from '../../content/cards/cards';
import { drawnById } from '../kit/drawing';
import { glyphPath } from '../kit/namedGlyphs';
import { picture } from './glyphColours';

export const cardArt = drawnById('card', CARDS, ({ glyph, scheme }) =>
  picture(glyphPath(glyph), scheme),
);
