import type { Land } from '../../rules/battle/fieldMap';
import { memoise, type Drawing } from '../kit/drawing';
import { at, cel, fade, flat, glow, line, repeat, shadow } from '../kit/marks';
import { INK } from '../kit/palette';
import { ellipse } from '../kit/paths';
import { paintEvent } from './eventArt';

const STONE = '#8f9bb0';
const WISP = '#d9f4ff';

function waystone(): string {
  const carving = line('M0-24V-10M-5-19H5', INK, 1.4) + line('M5-30L2-25', INK, 0.8);
  return shadow(15) + cel('M-11 0V-22Q-11-32 0-32T11-22V0Z', STONE, 2, carving);
}

function wisp(index: number): string {
  const across = index * 21 - 52;
  const up = 22 + ((index * 23) % 44);
  return glow(across, -up, 5, 'magic') + flat(ellipse(across, -up, 1.2), WISP);
}

/** A marked spot by the road at night. The screen stands the shade itself in its light. */
export const shadeArt = memoise((land: Land): Drawing => {
  const mist = fade(0.3, flat(ellipse(6, 2, 62, 8) + ellipse(-24, 7, 40, 5), WISP));
  const spot = at(-44, -4, waystone(), -5) + glow(6, -26, 46, 'magic') + mist + repeat(6, wisp);
  return paintEvent({ land, sky: 'night', centrepiece: 'shade' }, `shade ${land}`, spot);
});
