import type { Effect, Hue } from '../../../content/pictures/picture';
import { ARROW } from '../../heroes/weapons';
import { at, cel, contour, flat, inked, line, repeat, rod } from '../../kit/marks';
import { INK, light, shade } from '../../kit/palette';
import { box, ellipse, star } from '../../kit/paths';
import { shard, skull, twinkle } from '../../props/trinkets';
import {
  bubble,
  burst,
  cloud,
  cut,
  debris,
  glowing,
  lurker,
  slashArc,
  SNOWFLAKE,
  toned,
} from './strokes';

const TONGUE =
  'M0 6Q-24 4-21-20Q-19-30-13-36Q-12-28-8-26Q-10-48 4-64Q4-46 13-38Q16-42 16-48Q27-30 22-12Q18 5 0 6Z';
const AURA =
  'M0 58Q-56 56-58 8L-66-22L-48-10L-50-52L-30-34L-22-70L-8-52L4-84L16-50L32-68L34-32L54-50L50-10L68-24L58 10Q54 56 0 58Z';
const DOME = 'M-62 0C-68-121 68-121 62 0Q0 19-62 0Z';
const CHEVRON = 'M0-12L12 1H5V12H-5V1H-12Z';
const RUNES = ['M-3 4V-4L3 0L-3 2', 'M0 4V-4M-3-3L0 0L3-3', 'M-3-4L3 4M3-4L-3 4', 'M-3 4L0-4L3 4'];

/** Where the pieces of a shower go: round the edge, clear of a subject in the middle. */
const STREWN = [
  [-56, -20, 1.1],
  [-34, -50, 0.8],
  [10, -58, 0.7],
  [44, -42, 1.25],
  [62, 0, 0.85],
  [46, 38, 1],
  [-50, 30, 0.9],
] as const;

function strewn(markup: string, sway = 0): string {
  return STREWN.map(([x, y, size], index) =>
    at(x, y, markup, (((index * 3) % 5) - 2) * sway, size),
  ).join('');
}

function stroke(colour: string, turn: number, offset = 0, length = 130): string {
  return at(0, 0, at(-length / 2, offset, cut(length, colour), 0, 1, 0.75), turn);
}

function shaft(half: number, colour: string, opacity: number): string {
  return flat(
    `M${-half * 0.6}-220H${half * 0.6}L${half} 0Q0 ${half * 0.4} ${-half} 0Z`,
    colour,
    opacity,
  );
}

function pillar(colour: string): string {
  return (
    shaft(52, colour, 0.4) +
    shaft(36, colour, 1) +
    shaft(26, light(colour, 0.6), 1) +
    shaft(14, '#fff', 1)
  );
}

function downpour(colour: string, head: string): string {
  const falling = flat('M-64 0L0-5V5Z', colour) + flat('M-40 0L0-2.4V2.4Z', '#fff') + head;
  const heads = [
    [-56, -14],
    [-24, 24],
    [-10, -34],
    [22, 4],
    [50, -30],
    [60, 30],
  ] as const;
  return heads.map(([x, y]) => at(x, y, falling, 66)).join('');
}

function ring(count: number, radius: number, draw: (index: number) => string): string {
  return repeat(count, (index) => at(0, 0, at(0, -radius, draw(index)), (index * 360) / count));
}

/** Each effect's own colour, and its drawing, about 120 across round the origin. */
export const EFFECTS: Readonly<Record<Effect, readonly [Hue, (colour: string) => string]>> = {
  slash: ['blue', (colour) => slashArc(-30, 16, 80, [-118, 26], colour, 1, 0.42)],
  crossSlash: ['red', (colour) => stroke(colour, 42, 0, 150) + stroke(colour, 138, 0, 150)],
  claws: [
    'violet',
    (colour) => repeat(3, (claw) => stroke(colour, 122, (claw - 1) * 24, claw === 1 ? 136 : 108)),
  ],
  spin: [
    'blue',
    (colour) =>
      slashArc(0, 22, 90, [130, 372], colour, 0.42, 0.5) +
      slashArc(0, 26, 92, [-30, 178], colour, 0.46, 0.56),
  ],
  burst: ['gold', (colour) => burst(0, 0, 46, colour)],
  explosion: [
    'orange',
    (colour) =>
      cloud(-36, 16, 32, '#6b4a58') +
      cloud(38, 12, 34, '#6b4a58') +
      cloud(0, -24, 40, shade(colour, 0.2)) +
      burst(0, 0, 62, colour) +
      debris(0, 6, 66, '#6b4a58'),
  ],
  shockwave: [
    'gold',
    (colour) =>
      repeat(3, (wave) =>
        glowing(ellipse(0, 0, 30 + wave * 28, 9 + wave * 10), colour, 10 - wave * 2),
      ),
  ],
  cracks: [
    'orange',
    (colour) => {
      const cracks =
        'M0 0L-26-6L-40 4L-78-4M0 0L22-10L44-4L76-16M0 0L16 12L42 12L58 26M0 0L-14 14L-36 16L-46 28M0 0L-6-14L6-24';
      return line(cracks, INK, 10) + glowing(cracks, colour, 6) + debris(0, 0, 50, '#8a6a58');
    },
  ],
  debris: ['steel', (colour) => debris(0, 20, 64, colour)],
  flames: [
    'orange',
    (colour) =>
      [
        [-54, 0.7],
        [56, 0.8],
        [-28, 1.05],
        [30, 0.95],
        [0, 1.35],
      ]
        .map(([x = 0, size]) => at(x, 34, toned(TONGUE, colour), x / 5, size))
        .join(''),
  ],
  aura: ['red', (colour) => at(0, 6, toned(AURA, colour))],
  spikes: [
    'ice',
    (colour) =>
      [-3, 3, -2, 2, -1, 1, 0]
        .map((place) =>
          at(place * 17, 38, shard(30 - Math.abs(place) * 5, colour), place * 12, 2.4),
        )
        .join(''),
  ],
  poison: [
    'venom',
    (colour) =>
      cloud(-26, 18, 34, shade(colour, 0.25)) +
      cloud(24, 22, 32, colour) +
      cloud(-2, -2, 28, colour) +
      at(0, -4, strewn(bubble(colour)), 0, 0.85),
  ],
  smoke: [
    'steel',
    (colour) =>
      cloud(4, -14, 36, shade(colour, 0.25)) +
      cloud(-36, 16, 32, colour) +
      cloud(38, 18, 30, colour) +
      cloud(0, 26, 30, light(colour)),
  ],
  dome: [
    'gold',
    (colour) =>
      at(
        0,
        50,
        line(DOME, colour, 12, 'opacity=".4"') + toned(DOME, colour) + line(DOME, '#fff', 3),
      ),
  ],
  pillar: ['gold', (colour) => at(0, 52, pillar(colour))],
  ward: [
    'ice',
    (colour) =>
      flat(ellipse(0, 0, 58), colour, 0.25) +
      glowing(ellipse(0, 0, 58), colour, 9) +
      line('M-44-18Q-38-38-18-44', '#fff', 5),
  ],
  runes: [
    'violet',
    (colour) =>
      flat(ellipse(0, 0, 64), shade(colour, 0.5), 0.7) +
      glowing(ellipse(0, 0, 64) + ellipse(0, 0, 46) + star(0, 0, 46, 24, 8), colour, 5) +
      ring(12, 55, (index) => line(RUNES[index % RUNES.length] ?? '', '#fff', 1.8)),
  ],
  vortex: [
    'violet',
    (colour) =>
      flat(ellipse(0, 0, 46), shade(colour, 0.8)) +
      repeat(4, (arm) => at(0, 0, slashArc(12, 0, 46, [-150, 40], colour, 1, 0.36), arm * 90)) +
      flat(ellipse(0, 0, 8), '#fff'),
  ],
  wind: [
    'teal',
    (colour) =>
      glowing(
        'M-76-20H26C56-20 52-54 30-48M-60 4H58C84 4 82-26 62-22M-72 28H20C48 28 46 58 26 52',
        colour,
        8,
      ),
  ],
  shout: [
    'gold',
    (colour) =>
      repeat(3, (wave) =>
        glowing(
          `M${wave * 24 - 26} ${-20 - wave * 15}q${20 + wave * 12} ${20 + wave * 15} 0 ${40 + wave * 30}`,
          colour,
          11,
        ),
      ),
  ],
  crosshair: [
    'red',
    (colour) => {
      const sight = `${ellipse(0, 0, 40)}M0-56V-26M0 56V26M-56 0H-26M56 0H26`;
      return line(sight, '#fff', 9) + line(sight, colour, 5.5);
    },
  ],
  web: [
    'white',
    (colour) =>
      ring(8, 0, () =>
        line('M0 0V-70M0-22Q6-16 15.5-15.5M0-40Q12-29 28-28M0-58Q17-42 41-41', colour, 2.6),
      ),
  ],
  thorns: [
    'green',
    (colour) =>
      ring(11, 54, (index) =>
        inked(index % 2 ? 'M-7 0L2-20L7 0Z' : 'M-6 0L-2 15L6 0Z', light(colour, 0.5), 1.8),
      ) + rod(ellipse(0, 0, 54), colour, 7),
  ],
  lurker: ['pink', (colour) => lurker(0, 0, 1, 0, colour)],
  arrowRain: ['gold', (colour) => downpour(colour, at(0, 0, contour(ARROW), 0, 1.8))],
  starfall: [
    'gold',
    (colour) => downpour(colour, cel(star(0, 0, 14, 7, 5), colour, 2, '', { outline: 1.8 })),
  ],
  sparkles: ['white', (colour) => strewn(twinkle(0, 0, 10, colour))],
  snow: [
    'ice',
    (colour) => strewn(flat(ellipse(0, 0, 13), colour, 0.55) + at(0, 0, SNOWFLAKE, 0, 1.5), 12),
  ],
  healing: [
    'green',
    (colour) => strewn(line('M0-8V8M-8 0H8', '#fff', 10) + line('M0-8V8M-8 0H8', colour, 6)),
  ],
  rising: ['gold', (colour) => strewn(cel(CHEVRON, colour, 2, '', { outline: 1.8 }))],
  falling: [
    'violet',
    (colour) => strewn(at(0, 0, cel(CHEVRON, colour, 2, '', { outline: 1.8 }), 180)),
  ],
  drops: [
    'red',
    (colour) =>
      strewn(
        cel(
          'M0-13Q13 5 5 9Q0 12-5 9Q-13 5 0-13Z',
          colour,
          2,
          flat(ellipse(-3, 3, 1.6, 2.6), '#fff'),
          { outline: 1.6 },
        ),
        8,
      ),
  ],
  coins: [
    'gold',
    (colour) =>
      strewn(
        cel(ellipse(0, 0, 9, 11), colour, 2, line('M0-5V5', shade(colour), 2.4), { outline: 1.8 }),
        20,
      ),
  ],
  cards: [
    'blue',
    (colour) =>
      repeat(3, (card) =>
        at(
          0,
          60,
          at(
            0,
            -62,
            inked(box(-23, -33, 46, 66, 5), '#fcefc8', 2.4) +
              flat(box(-18, -28, 36, 56, 3), colour) +
              twinkle(0, 0, 14),
          ),
          (card - 1) * 26,
        ),
      ),
  ],
  leaves: [
    'green',
    (colour) =>
      strewn(
        cel('M-13 0Q0-13 13 0Q0 11-13 0Z', colour, 2, line('M-13 0H8', shade(colour), 1.2), {
          outline: 1.5,
        }),
        34,
      ),
  ],
  skulls: [
    'violet',
    (colour) => strewn(flat(ellipse(0, 0, 15), colour, 0.7) + at(0, 0, skull(), 0, 1.5), 10),
  ],
};
