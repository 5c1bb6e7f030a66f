import { ARROW } from '../heroes/weapons';
import { centred, memoise, standing, type Drawing } from '../kit/drawing';
import { at, cel, contour, flat, line, repeat, rod, scaled } from '../kit/marks';
import { light, mix, PALETTE } from '../kit/palette';
import { ellipse, polyline, star, type Point } from '../kit/paths';
import { seeded } from '../kit/scatter';

// An effect has three flat tones: a coloured edge, a bright body and a white core.

function polar(radius: number, degrees: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [Math.cos(angle) * radius, Math.sin(angle) * radius];
}

/** A band of a circle between two angles, fattest near its end. */
function crescent(radius: number, width: number, from: number, to: number): string {
  const steps = Array.from({ length: 41 }, (_, step) => step / 40);
  const edge = steps.map((t) => polar(radius, from + (to - from) * t));
  const inside = steps.map((t) =>
    polar(radius - width * Math.sin(Math.PI * t ** 2.2), from + (to - from) * t),
  );
  return `${polyline([...edge, ...inside.reverse()])}Z`;
}

/** The trail of a blade that has come over from the left and down on to its origin. */
export const slashArt = memoise((colour: string): Drawing => {
  const trail =
    flat(crescent(190, 70, -170, -10), colour) +
    flat(crescent(189, 48, -157, -10), mix(colour, '#fff', 0.55)) +
    flat(crescent(188, 28, -144, -10), '#fff') +
    flat(crescent(210, 7, -138, -10), '#fff', 0.8);
  return { markup: at(-180, 34, trail), bounds: { x: -380, y: -185, width: 420, height: 200 } };
});

/** Where a blow lands. */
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

/** An arrow or a bolt of magic flying right, with its head at its origin. */
export const missileArt = memoise((kind: 'arrow' | 'spell', colour: string): Drawing => {
  const tail = (half: number, fill: string): string =>
    flat(`M-250 0L-14 ${-half}Q${half * 1.6} 0-14 ${half}Z`, fill);
  const half = kind === 'arrow' ? 15 : 34;
  const tip =
    kind === 'arrow'
      ? at(-30, 0, contour(ARROW), 0, 4)
      : flat(star(-8, 0, 58, 12, 4), '#fff') + line(ellipse(-70, 0, 12, 46), '#fff', 4);
  const trail =
    tail(half, colour) + tail(half * 0.66, light(colour, 0.6)) + tail(half * 0.33, '#fff');
  return { markup: trail + tip, bounds: { x: -255, y: -62, width: 315, height: 124 } };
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
