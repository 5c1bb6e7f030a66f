import type { Drawing } from '../kit/drawing';
import { inked, line } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';

const GLOVE =
  'M-4 4Q-4-1 0-1Q4-1 4 4V15Q10 12 12 17Q18 15 19 20Q26 19 26 25V33Q26 40 21 44H2Q-3 40-13 28Q-16 23-12 21Q-8 20-4 27Z';
const KNUCKLES = 'M4 15V24M12 17V25M19 20V27';
const CUFF = 'M0 43H23V51H0Z';

/** A gloved hand with the tip of its finger at the origin. */
export const POINTING_HAND: Drawing = {
  markup: inked(GLOVE, '#fffaf0', 2.4) + line(KNUCKLES, INK, 1.6) + inked(CUFF, PALETTE.gold, 2.4),
  bounds: { x: -18, y: -4, width: 48, height: 58 },
};
