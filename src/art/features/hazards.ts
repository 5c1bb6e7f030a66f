import { at, cel, contour, flat, glow, inked, line, repeat, rod, shadow } from '../kit/marks';
import { light, PALETTE } from '../kit/palette';
import { ellipse, star } from '../kit/paths';
import { ICE } from '../props/stones';
import { flame, shard, twinkle } from '../props/trinkets';

// What stands on a feature that goes off, ready or lit. Each has two frames.

/** Red, with a spark on its side: never the brown of a scenery barrel. */
function keg(colour: string): string {
  const marks =
    line('M-14-22Q0-18 14-22M-14-5Q0-1 14-5', '#3d3a48', 3) +
    flat(star(0, -11.5, 7, 3.2, 7), '#ffe23d');
  return (
    shadow(14, 5) +
    contour(
      cel('M-10-27Q-15-13-10 0Q0 4 10 0Q15-13 10-27Z', colour, 2.4, marks) +
        inked(ellipse(0, -27, 10, 3.6), light(colour, 0.3)) +
        rod('M0-28q0-6 6-7', PALETTE.bone, 1.2),
    )
  );
}

export function kegs(isLit: boolean, frame: number): string {
  const colour = isLit && frame === 1 ? '#ff9a6a' : PALETTE.red;
  const spark = isLit ? at(7, -36, inked(star(0, 0, 8, 3, 6), '#ffe95c'), frame * 30) : '';
  const one = keg(colour) + spark;
  return at(0, -7, one, 0, 0.9) + at(-13, 5, one, 0, 0.9) + at(13, 7, one, 0, 0.9);
}

export function frostCrystal(isLit: boolean, frame: number): string {
  const colour = isLit && frame === 1 ? '#ffffff' : '#4fb8ff';
  const shards =
    at(-12, 1, shard(30, ICE), -30) +
    at(13, 1, shard(34, ICE), 26) +
    shard(58, colour) +
    at(-6, 6, shard(17, colour), -12) +
    at(8, 6, shard(14, ICE), 16);
  const flake = repeat(3, (arm) => at(0, -32, line('M0-7V7', '#fff', 2), arm * 60));
  return (
    glow(0, -22, isLit ? 40 : 32, 'magic') +
    shadow(22, 7) +
    contour(shards) +
    flake +
    (frame === 0 ? twinkle(-16, -44, 5) : twinkle(18, -40, 5))
  );
}

export function ventFire(isLit: boolean, frame: number): string {
  const side = frame === 0 ? 1 : -1;
  if (!isLit)
    return (
      inked(ellipse(6 * side, -2, 4, 3.4), '#ffe23d', 0.8) +
      flat(ellipse(-5 * side, -12, 1.6), '#ffb347')
    );
  return (
    glow(0, -14, 38, 'fire') +
    at(-11 * side, 4, flame(), -14 * side, 1.8) +
    at(11 * side, 4, flame(), 14 * side, 1.5) +
    at(0, 7, flame(), 0, 2.8 * side)
  );
}
