import { artFor, memoise, type Drawing } from '../kit/drawing';
import { flat, glow, inked, line } from '../kit/marks';
import { ellipse, star } from '../kit/paths';

const SWINGS = {
  cleave: () =>
    inked('M-16-36Q44-26 24 22Q16 36-12 38Q16 24 12-2Q8-26-16-36Z', '#e8341c', 1.2) +
    flat('M-4-31Q34-18 21 18Q16 28 4 33Q20 18 17-3Q13-21-4-31Z', '#ffd9a8'),
  smite: () =>
    glow(0, 0, 30, 'fire') +
    line(ellipse(0, 0, 22), '#ffe680', 3) +
    inked(star(0, 0, 30, 7, 4), '#ffc93d', 1.2) +
    flat(star(0, 0, 19, 4, 4), '#fff'),
  gloom: () =>
    glow(0, 0, 28, 'portal') +
    inked('M-30-34Q14-14 34 34Q-4 6-30-34Z', '#4a1f78', 1.2) +
    flat('M-20-24Q10-6 26 24Q2 0-20-24Z', '#e9a8ff'),
  twinCut: () =>
    inked('M-22-20Q6-6 22 20Q-4 4-22-20Z', '#ffd84a', 1) +
    inked('M-22 20Q6 6 22-20Q-4-4-22 20Z', '#fff', 1),
  thrust: () =>
    inked('M-38-2L38-4L34-11L66 0L34 11L38 4L-38 2Z', '#5fe0c8', 1.2) +
    flat('M-30 0L42-2.5L58 0L42 2.5Z', '#fff') +
    line('M-12-10H20M-4 10H24', '#fff', 1.6),
};

export const SWING_LOOKS = Object.keys(SWINGS);

/** A job's blow in melee, going right, with its origin on whoever it strikes. */
export const swingArt = memoise((look: string): Drawing => ({
  markup: artFor(SWINGS, 'swing', look)(),
  bounds: { x: -42, y: -42, width: 112, height: 84 },
}));
