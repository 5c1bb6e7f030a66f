import { centred, type Drawing } from '../kit/drawing';
import { at, cel, contour, flat, inked, line, mirrored, rod } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { stake } from '../props/masonry';
import { flag, skull } from '../props/trinkets';
import { wagonEmblem } from '../worldmap/kindArt';

function roundel(emblem: string, colour: string = PALETTE.paper): Drawing {
  return centred(cel(ellipse(0, 0, 14), colour, 2, '', { outline: 2.2 }) + emblem, 32);
}

const BRIDGE =
  flat('M-10 5H10Q6 12 0 12T-10 5Z', PALETTE.water) +
  cel('M-11 6V-2Q0-10 11-2V6H6Q0-4-6 6Z', PALETTE.wood, 1.2) +
  line('M-8-4v-4M0-6v-4M8-4v-4', INK, 1.8);

const GATE =
  rod('M-7 8V-4M7 8V-4', PALETTE.woodDark, 2.4) +
  inked(box(-11, -6, 22, 7, 1), '#fff', 1.2) +
  flat(box(-7, -5.4, 4.5, 5.8, 0) + box(2.5, -5.4, 4.5, 5.8, 0), PALETTE.red);

/** For the strip that shows an escort's road. */
export const ROAD_ICONS = {
  start: roundel(at(-6, 10, flag(PALETTE.red), 0, 0.9)),
  barricade: roundel(mirrored(at(8, 9, stake(30), -42, 0.8))),
  bridge: roundel(BRIDGE),
  gate: roundel(GATE),
  ambush: roundel(mirrored(inked('M1.5 2L10-4V4Z', '#ffe23d')), '#4a5a3c'),
  camp: roundel(cel('M-10 7L0-10L10 7Z', PALETTE.blue, 1.2) + inked('M-3 7L0-1L3 7Z', INK)),
  open: roundel(rod('M-6 0L-2 5L7-5', '#58b72f', 3.4)),
  wagon: centred(contour(wagonEmblem()), 38),
  horde: centred(contour(cel(ellipse(0, 0, 12), PALETTE.red, 1.6)) + at(0, 0, skull(), 0, 1.2), 30),
};
