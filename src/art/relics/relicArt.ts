import { RELICS } from '../../content/relics/relics';
import { drawnById } from '../kit/drawing';
import { drawIcon } from '../kit/namedGlyphs';

export const relicArt = drawnById('relic', RELICS, drawIcon);
