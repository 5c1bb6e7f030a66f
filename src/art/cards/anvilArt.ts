import { centred } from '../kit/drawing';
import { at, cel, flat, inked, line, repeat, shadow } from '../kit/marks';
import { ellipse, star } from '../kit/paths';

const BOLD = { outline: 4 };
const STUMP = 'M-58 52Q0 40 58 52L64 88Q72 96 60 98Q0 108-60 98Q-72 96-64 88Z';
const BARK = 'M-40 70L-43 92M-12 76V98M20 74L22 90M44 68L48 92';
const BODY =
  'M-104-22H-52V-30H88V-2Q40 0 34 22Q34 36 56 44V60H-50V44Q-26 36-26 22Q-28 8-52 6Q-90 2-104-22Z';
const HOT_FACE = flat('M-52-30H88V-20H-52Z', '#e4edf7') + flat(ellipse(14, -28, 44, 8), '#ffb01f');

/** Its face is 30 above the middle. */
export const GREAT_ANVIL = centred(
  at(0, 98, shadow(92, 11)) +
    cel(STUMP, '#96602f', 8, line(BARK, '#5e3a1c', 3), BOLD) +
    cel(BODY, '#8697ad', 8, HOT_FACE + flat(star(4, 30, 10, 4.5, 5), '#ffd23d'), BOLD),
  224,
);

/** It lies level with its head on the left, and swings about the right end of its haft. */
export const HAMMER = centred(
  cel('M-34-6H64Q72 0 64 7H-34Z', '#c98a45', 3, line('M36-6V7M45-6V7M54-6V7', '#5e3a1c', 3), BOLD) +
    cel(
      'M-62-26L-56-32H-30L-24-26V26L-30 32H-56L-62 26Z',
      '#b9c6d6',
      5,
      flat('M-62-8H-24V8H-62Z', '#ffb01f'),
      BOLD,
    ),
  150,
);

const RAYS = 12;

function ray(index: number): string {
  const reach = index % 2 === 0 ? 58 : 42;
  const streak = inked(
    `M0-${reach - 18}L3-${reach - 3}L0-${reach}L-3-${reach - 3}Z`,
    '#ffd23d',
    0.8,
  );
  return `<g transform="rotate(${(index * 360) / RAYS + 8})">${streak}</g>`;
}

export const SPARKS = centred(
  repeat(RAYS, ray) + flat(star(0, 0, 26, 9, 8), '#ff8a24') + flat(star(0, 0, 17, 6, 8), '#fff6d0'),
  124,
);
