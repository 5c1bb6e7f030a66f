import { POWERS } from '../../content/enemies/bossPowers';
import { FOURTH_POWER } from '../../content/oaths';
import { drawnById } from '../kit/drawing';
import { drawIcon } from '../kit/namedGlyphs';

/** The badge of a boss's power. */
export const powerArt = drawnById(
  'power',
  [...Object.values(POWERS).flat(), FOURTH_POWER],
  drawIcon,
);
