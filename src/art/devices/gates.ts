import { at, cel, contour, flat, inked, line, mirrored, repeat, rod, shadow } from '../kit/marks';
import { PALETTE, shade } from '../kit/palette';
import { box, ellipse } from '../kit/paths';
import { beam, post, type DrawDevice } from './parts';

function wheel(turn: number): string {
  const spokes = repeat(3, (spoke) =>
    at(0, 0, rod('M-15 0H15', PALETTE.wood, 2.4), turn + spoke * 60),
  );
  return spokes + rod(ellipse(0, 0, 11), PALETTE.red, 3) + inked(ellipse(0, 0, 3.4), PALETTE.gold);
}

export const sluice: DrawDevice = (phase, sway) => {
  const isOpen = phase === 'working';
  const planks = line('M-24 9H24M-24 18H24', shade(PALETTE.wood), 1.2);
  const board = at(0, isOpen ? -46 : -24, cel(box(-25, 0, 50, 28, 2), PALETTE.wood, 2.4, planks));
  const foam = repeat(5, (index) =>
    inked(ellipse(index * 12 - 24, 12 + 3 * sway * (index % 2 ? 1 : -1), 9, 7), '#f2fdff', 0.6),
  );
  const gush = isOpen ? flat('M-24-20H24L30 12H-30Z', '#9fe8fa') + foam : '';
  const piers = mirrored(cel(box(24, -26, 17, 34, 3), PALETTE.stone, 3) + post(30, -22, 32));
  return gush + contour(board + piers + beam(-58, 76) + at(0, -60, wheel(isOpen ? 15 * sway : 0)));
};

/** It stands in the middle of a bridge that runs across the screen. */
export const drawbridge: DrawDevice = (phase, sway) => {
  const isUp = phase === 'working';
  const pennant = inked(`M44-104l18 ${5 + sway}l-18 6Z`, PALETTE.blue);
  const towers = mirrored(post(42, -46, 56, 10)) + pennant + beam(-96, 100);
  const chains = mirrored(
    line(isUp ? 'M40-90L26-84' : 'M40-90L8-48', PALETTE.iron, 2.4, 'stroke-dasharray="3 2"'),
  );
  const winch = at(0, -92, wheel(isUp ? 15 * sway : 0));
  if (!isUp) return chains + contour(towers + winch);
  const planks = line('M33-70V24M40-58V36', shade(PALETTE.wood), 1.2);
  const leaf = cel('M48-48V50L25 10V-86Z', PALETTE.wood, 3, planks);
  return (
    flat(box(-48, -50, 96, 102), '#141a33') + chains + contour(towers + mirrored(leaf) + winch)
  );
};

export const signpost: DrawDevice = (phase, sway) => {
  const arm = (colour: string): string =>
    cel('M-8-8H24L35 0L24 8H-8Z', colour, 2, line('M4-2H22M4 3H16', shade(colour, 0.6), 1.4));
  const left = at(0, -40, arm(PALETTE.paper), 180 + 4);
  const right =
    phase === 'working'
      ? at(0, -60, arm(PALETTE.gold), 180 + 3 * sway)
      : at(0, -60, arm(PALETTE.gold), -5);
  const cairn = cel(ellipse(-7, 0, 9, 6), PALETTE.stone) + cel(ellipse(8, 2, 8, 5), PALETTE.stone);
  return shadow(18) + contour(post(0, 0, 74) + left + right + cairn);
};

/** It stands in the middle of a road that runs across the screen, with its booth on the far verge. */
export const tollGate: DrawDevice = (phase) => {
  const booth =
    cel(box(-17, -32, 34, 32, 2), PALETTE.paper, 3, flat(box(-9, -25, 18, 13, 2), '#3a2630')) +
    cel('M-23-30L0-50L23-30Z', PALETTE.red, 3) +
    inked(ellipse(0, -37, 4.5), PALETTE.gold);
  const path = phase === 'working' ? 'M0-56V36' : 'M0-56L-34-114';
  const bar =
    rod(path, '#fff', 7) +
    line(path, PALETTE.red, 7, 'stroke-dasharray="10 10" stroke-linecap="butt"');
  return contour(
    at(26, -48, booth) +
      post(0, -44, 18, 11) +
      post(0, 52, 18, 11) +
      bar +
      inked(ellipse(0, -56, 5), PALETTE.iron),
  );
};
