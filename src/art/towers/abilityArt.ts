import { TOWERS } from '../../content/towers/towers';
import { drawnById } from '../kit/drawing';
import { drawIcon } from '../kit/namedGlyphs';

const ABILITIES = TOWERS.flatMap(({ abilities }) => abilities);

export const abilityArt = drawnById('ability', ABILITIES, drawIcon);
