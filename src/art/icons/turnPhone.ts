import type { Drawing } from '../kit/drawing';
import { cel, inked, line } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { ellipse } from '../kit/paths';

const UPRIGHT = 'M-88-76h50q10 0 10 10v100q0 10-10 10h-50q-10 0-10-10v-100q0-10 10-10Z';
const SIDEWAYS = 'M-36 6h124q12 0 12 12v62q0 12-12 12h-124q-12 0-12-12v-62q0-12 12-12Z';
const SKY = 'M-34 17h120v64h-120Z';
const HILLS = 'M-34 58q30-18 58-4t62-6v33h-120Z';
const ARC = 'M-8-58q62-4 68 38';
const ARROWHEAD = 'M40-26l42-4l-18 28Z';

const wagon =
  cel('M8 60v-14q0-12 18-12t18 12v14Z', PALETTE.bone, 3, '', { outline: 2.4 }) +
  inked('M5 58h42v9h-42Z', '#b0702f', 2.4) +
  [15, 37].map((x) => inked(ellipse(x, 69, 6, 6), '#74441f', 2.4)).join('');

/** A dark upright phone, and an arrow to the same phone on its side, with the wagon on its screen. */
export const TURN_PHONE: Drawing = {
  markup:
    cel(UPRIGHT, PALETTE.iron, 5, inked('M-88-62h50v92h-50Z', '#3d3550', 2.4), { outline: 3.5 }) +
    cel(SIDEWAYS, PALETTE.steel, 5, '', { outline: 3.5 }) +
    inked(SKY, '#8fd8ff', 2.6) +
    inked(HILLS, '#7cc243', 2.6) +
    wagon +
    line(ARC, INK, 17) +
    inked(ARROWHEAD, PALETTE.gold, 3.5) +
    line(ARC, PALETTE.gold, 10),
  bounds: { x: -106, y: -84, width: 214, height: 184 },
};
