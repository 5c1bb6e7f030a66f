import type { PotionArt } from '../../content/pieces';
import { POTIONS } from '../../content/potions';
import { artFor, centred, drawnById, type Drawing } from '../kit/drawing';
import { cel, clip, contour, flat, line } from '../kit/marks';
import { INK, light, mix } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { BOTTLES } from './bottles';

const GLASS = '#dff3f8';

function drawPotion({ bottle, colour }: Pick<PotionArt, 'bottle' | 'colour'>): Drawing {
  const { glass, level, behind = '', front } = artFor(BOTTLES, 'bottle', bottle);
  const surface = line(`M-24 ${level}H24`, light(colour, 0.6), 1.6);
  const liquid = clip(box(-24, level, 48, 48), cel(glass, colour, 2.6)) + clip(glass, surface);
  const gleam = clip(glass, flat(ellipse(-8, level + 6, 1.5, 3.6), '#ffffff', 0.7));
  const vessel = flat(glass, mix(GLASS, colour, 0.15)) + liquid + gleam + line(glass, INK, 1.1);
  return centred(contour(behind + vessel + front), 49);
}

export const potionArt = drawnById('potion', POTIONS, drawPotion);

/** Stands for potions in general. */
export const POTION_ICON = drawPotion({ bottle: 'gourd', colour: '#5cd6a0' });
