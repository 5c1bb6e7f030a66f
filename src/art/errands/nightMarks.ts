import { centred, memoise, standing, type Drawing } from '../kit/drawing';
import { at, cel, contour, flat, glow, inked, line, mirrored, rod, shadow } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import { ellipse } from '../kit/paths';
import { blaze, twinkle } from '../props/trinkets';
import { loop, still, type MarkLooks } from './markLooks';

function brazier(contents: string, behind: string, up: number): Drawing {
  const legs = rod('M-11 1L-4-18M11 1L4-18M0 4V-18', PALETTE.iron, 2.6);
  const logs = rod('M-11-31L6-26M11-32L-5-26', PALETTE.woodDark, 3.6);
  const bowl = cel(
    'M-17-29H17Q15-14 0-14T-17-29Z',
    '#7c8798',
    2.2,
    line('M-17-25H17', PALETTE.gold, 2),
  );
  const woodpile = [-24, -17, -20.5]
    .map((x, index) => inked(ellipse(x, index === 2 ? -7 : -1, 3.6), '#e5b872'))
    .join('');
  return standing(
    behind + shadow(16) + contour(legs + contents + logs + bowl + woodpile),
    40,
    up,
    10,
  );
}

function burning(size: number, frame: number, up: number): Drawing {
  const flicker = size * (1 + 0.09 * (frame % 3));
  const fire = at(0, -27, blaze(), 0, frame % 2 ? flicker : -flicker, flicker);
  const spark = twinkle(frame % 2 ? 11 : -10, -34 - size * (10 + frame * 3), 3, '#ffe23d');
  return brazier(fire, glow(0, -27 - 7 * size, 10 + 13 * size, 'fire') + spark, up);
}

export const NIGHT_MARKS: MarkLooks = {
  brazier: loop(4, (frame) => burning(1.6, frame, 72)),
  brazierLow: loop(4, (frame) => burning(0.8, frame, 56)),
  brazierCold: still(() =>
    brazier('', line('M0-34q-6-5 0-9t0-9', '#c9cfe0', 2, 'opacity=".7"'), 54),
  ),
};

/** All that shows of an enemy in the dark. */
export const eyesArt = memoise((isBlinking: boolean): Drawing => {
  const eye = isBlinking
    ? line('M2.5 .5L8-1', '#ffe94a', 1.2)
    : flat('M2 1.5L9-3Q9.5 3.5 5.5 3.4Q3 3.2 2 1.5Z', '#ffe94a') +
      flat(ellipse(6, 1.2, 0.8, 1.6), '#a3200f');
  return centred(`<g opacity=".5">${glow(0, 0, 15, 'fire', 9)}</g>${mirrored(eye)}`, 32);
});
