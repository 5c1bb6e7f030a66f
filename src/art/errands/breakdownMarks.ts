import { doll } from '../heroes/doll';
import type { DollPose } from '../heroes/poses';
import { HUMAN } from '../heroes/races';
import { standing, type Drawing } from '../kit/drawing';
import { at, cel, contour, flat, glow, inked, line, mirrored, rod, shadow } from '../kit/marks';
import { PALETTE, shade } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';
import { twinkle, wheel } from '../props/trinkets';
import { DRIVER } from './folk';
import { loop, still, type MarkLooks } from './markLooks';

const MUD = '#8a5f38';
const DRIVER_SCALE = 0.8;

// Each part is drawn standing on its origin.

function axle(): string {
  const end =
    cel(box(-29, -15, 8, 14, 2), PALETTE.iron, 1.2) + cel(box(-34, -11, 6, 6), PALETTE.gold, 1);
  const grain = line('M-14-9h12M4-6h11', shade(PALETTE.wood, 0.5), 0.9);
  return cel(box(-24, -13, 48, 10, 2), PALETTE.wood, 2, grain) + mirrored(end);
}

function toolbox(): string {
  return (
    at(
      -9,
      -14,
      rod('M0 0V-14', PALETTE.wood, 2.2) + cel(box(-6, -19, 12, 7), PALETTE.steel, 1),
      -18,
    ) +
    at(9, -14, cel('M-4 0V-17L4-14L2-11L4-9L2-6L4-3V0Z', PALETTE.steel, 1), 16) +
    cel(
      box(-17, -17, 34, 17, 2),
      PALETTE.red,
      2,
      line('M-17-11H17', shade(PALETTE.red, 0.5), 1.2),
    ) +
    cel(box(-3.5, -14, 7, 7), PALETTE.gold, 1)
  );
}

function looksOfPart(id: string, draw: () => string, tilt: number): MarkLooks {
  const glint = (frame: number): string =>
    twinkle(frame < 2 ? -18 : 20, frame < 2 ? -30 : -22, frame % 2 ? 4 : 7);
  const mound =
    cel('M-30 5Q-24-8-13-6Q-6-13 4-8Q18-12 30 5Q0 14-30 5Z', MUD, 2.2) +
    flat(ellipse(-10, 2, 3, 1.6) + ellipse(12, 1, 2.4, 1.4), shade(MUD, 0.4));
  const shown = (markup: string, frame: number): Drawing =>
    standing(glow(0, -14, 34, 'gold') + shadow(22) + contour(markup) + glint(frame), 40, 48, 22);
  return {
    [id]: loop(4, (frame) => shown(draw(), frame)),
    [`${id}Buried`]: loop(4, (frame) => shown(at(0, -4, draw(), tilt) + mound, frame)),
    [`${id}Carried`]: loop(2, (frame) =>
      standing(contour(at(0, 0, draw(), frame ? 4 : -4)), 40, 44, 6),
    ),
  };
}

function driver(pose: DollPose, extra = ''): Drawing {
  return standing(shadow(10) + doll(HUMAN, DRIVER, pose, DRIVER_SCALE) + extra, 40, 48, 8);
}

const SPARK = inked(star(27, -14, 9, 3.5, 6), '#fff07a', 0.8);
const SWEAT = inked('M-14-40q-5 7 0 8q5-1 0-8Z', '#9fdcff', 0.7);

const HAMMERING: readonly DollPose[] = [
  { hand: [1, -8], turn: -20, lean: -6 },
  { hand: [3, -15], turn: -44, lean: -12, legs: 14 },
  { hand: [3, -3], turn: 56, lean: 15, legs: 24 },
];

export const BREAKDOWN_MARKS: MarkLooks = {
  ...looksOfPart('wheel', () => at(0, -18, wheel(18)), 0),
  ...looksOfPart('axle', axle, -32),
  ...looksOfPart('toolbox', toolbox, 14),
  driverWaiting: still(() => driver({ turn: 110 }, SWEAT)),
  driverWorking: loop(3, (frame) => driver(HAMMERING[frame] ?? {}, frame === 2 ? SPARK : '')),
  driverDucking: loop(2, (frame) =>
    driver({ bob: 4 + frame, lean: -24, hand: [-2, -12], turn: -90 }, SWEAT),
  ),
};
