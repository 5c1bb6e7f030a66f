import { HARDSHIPS } from '../../content/expedition/endless';
import { COMMISSIONS } from '../../content/frontier/endlessFields';
import { drawnById } from '../kit/drawing';
import { drawIcon } from '../kit/namedGlyphs';

export const hardshipArt = drawnById('hardship', HARDSHIPS, drawIcon);

export const commissionArt = drawnById('commission', COMMISSIONS, drawIcon);
