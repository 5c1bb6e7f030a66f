import { MUTATIONS } from '../../content/mutations';
import { drawnById } from '../kit/drawing';
import { drawIcon } from '../kit/namedGlyphs';

export const mutationArt = drawnById('mutation', MUTATIONS, drawIcon);
