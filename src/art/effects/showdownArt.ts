import { centred, memoise, standing, type Drawing } from '../kit/drawing';
import { at, cel, flat, line, repeat, rod, scaled } from '../kit/marks';
import { light, mix, PALETTE } from '../kit/palette';
import { ellipse, polyline, star } from '../kit/paths';
import { seeded } from '../kit/scatter';
import { crescent, polar } from './effectShapes';

// An effect has three flat tones: a coloured edge, a bright body and a white core.

/** The trail of a blade that has come over from the left and down on to its origin. */
export const slashArt = memoise((colour: string): Drawing => {
  const trail =
    flat(crescent(190, 70, -170, -10), colour) +
    flat(crescent(189, 48, -157, -10), mix(colour, '#fff', 0.55)) +
    flat(crescent(188, 28, -144, -10), '#fff') +
    flat(crescent(210, 7, -138, -10), '#fff', 0.8);
  return { markup: at(-180, 34, trail), bounds: { x: -380, y: -185, width: 420, height: 200 } };
});

/** Behind a badge as it shatters. */
export const burstArt = memoise((colour: string): Drawing => {
  const scatter = seeded(7);
  const tips = Array.from({ length: 20 }, (_, index) =>
    polar(100 * (index % 2 ? 0.4 : 0.68 + scatter() * 0.5), index * 18 + scatter() * 8),
  );
  const shape = `${polyline(tips)}Z`;
  const spark = (index: number): string =>
    at(0, 0, flat('M100 0L120-4L145 0L120 4Z', '#fff'), index * 51 + scatter() * 30);
  return centred(
    flat(shape, colour) +
      scaled(0.76, flat(shape, light(colour, 0.65))) +
      scaled(0.52, flat(shape, '#fff')) +
      repeat(7, spark),
    300,
  );
});

const SHIELD = 'M-17-19Q0-25 17-19Q20 10 0 24Q-20 10-17-19Z';
const SPLIT = 'M3-22L-5-8L6-1L-3 12L0 23';

export const GUARD_EMBLEM = centred(
  cel(SHIELD, PALETTE.blue, 4, flat(star(0, -1, 13, 4.5, 4), '#fff'), { outline: 3 }),
  54,
);

export const BROKEN_GUARD_EMBLEM = centred(
  cel(star(0, 0, 43, 32, 10), PALETTE.red, 4, '', { outline: 3 }) +
    cel(SHIELD, PALETTE.blue, 4, '', { outline: 3 }) +
    rod(SPLIT, '#fff3a0', 3),
  92,
);

/** The ring that the two fight in. */
export const SHOWDOWN_RING = standing(
  flat(ellipse(0, 0, 430, 84), '#ffd98a', 0.16) +
    line(ellipse(0, 0, 430, 84), PALETTE.gold, 4) +
    line(ellipse(0, 0, 404, 74), PALETTE.gold, 2, 'stroke-dasharray="3 16" opacity=".7"'),
  436,
  90,
  90,
);

/** The spiked mount of a boss's power. */
export const POWER_MEDAL = centred(
  cel(star(0, 0, 47, 38, 8), '#8a93a3', 4, '', { outline: 3 }) +
    cel(ellipse(0, 0, 34), '#5a2a4c', 5, '', { outline: 3 }),
  100,
);
