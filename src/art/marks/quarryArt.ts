import { memoise, standing, type Drawing } from '../kit/drawing';
import { cel, contour, glow } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import { star } from '../kit/paths';

const BOB = [0, 2, 3, 2];

/** The star over the enemy that a dare is about. Its frames loop. */
export const quarryFrames = memoise((): Drawing[] =>
  BOB.map((rise) =>
    standing(
      glow(0, -14, 18, 'gold') + contour(cel(star(0, -14 - rise, 11, 5.5, 5), PALETTE.gold, 1.6)),
      18,
      32,
      4,
    ),
  ),
);
