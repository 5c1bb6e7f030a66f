import anvil from 'virtual:glyph/anvil';
import campfire from 'virtual:glyph/campfire';
import cardBurn from 'virtual:glyph/card-burn';
import type { Drawing } from '../kit/drawing';
import { at, cel, contour, flat, line } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import { box, star } from '../kit/paths';
import { picture } from './glyphColours';

function cardStack(colour: string): Drawing {
  const pattern =
    line(box(-7, -10.5, 14, 21, 2), PALETTE.bone, 1) + flat(star(0, 0, 6.5, 2.4, 4), PALETTE.gold);
  const back = cel(box(-10, -13.5, 20, 27, 3), colour, 1.2, pattern);
  const markup = contour(at(-4, 1, back, -16) + at(-1, 0, back, -4) + at(3, 0, back, 9));
  return { markup, bounds: { x: -19, y: -18, width: 38, height: 36 } };
}

export const CARD_STACKS = {
  drawPile: cardStack(PALETTE.blue),
  discardPile: cardStack(PALETTE.iron),
};

export const REST_PICTURES = {
  heal: picture(campfire, 'red'),
  upgradeCard: picture(anvil, 'blue'),
  removeCard: picture(cardBurn, 'dusk'),
};
