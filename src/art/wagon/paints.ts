import type { PaintId } from '../../content/hall/liveries';
import { at, flat, inked, line, repeat, stamped } from '../kit/marks';
import { INK, PALETTE } from '../kit/palette';
import { box, ellipse, star, type Point } from '../kit/paths';

export interface Paint {
  readonly cloth: string;
  /** The cloth in shadow, if the usual shade of it would look dirty. */
  readonly fold?: string;
  /** The hood over the front opening. */
  readonly hood: string;
  readonly wood: string;
  readonly wheels: string;
  /** Clipped to the canopy, which spans -50 to 32 across and -83 to -38 down. */
  readonly pattern: () => string;
}

const SPOTS: readonly Point[] = [
  [-36, -68],
  [-25, -56],
  [-18, -71],
  [-6, -58],
  [3, -71],
  [-40, -53],
];

function hem(colour: string, piping: string): string {
  return (
    flat('M-50-50Q-10-44 30-50V-44Q-10-38-50-44Z', colour) +
    line('M-50-52.5Q-10-46.5 30-52.5', piping, 1.4)
  );
}

function patch(x: number, y: number, size: number, colour: string, turn: number): string {
  const half = size / 2;
  const stitches = line(`M${-half - 1.5}-1h3M${half - 1.5} 1h3M0 ${-half - 1.5}v3`, INK, 0.7);
  return at(x, y, inked(box(-half, -half, size, size * 0.9), colour, 0.7) + stitches, turn);
}

function daisies(): string {
  const petals = repeat(5, (petal) =>
    at(0, 0, flat(ellipse(0, -2.8, 1.7, 2.4), '#fff'), petal * 72),
  );
  return (
    hem('#2c7a36', '#d9f08a') + stamped(SPOTS, petals + flat(ellipse(0, 0, 1.6), PALETTE.gold))
  );
}

function snowfall(): string {
  const flake = repeat(3, (arm) => at(0, 0, line('M0-4.5V4.5', '#fff', 1.2), arm * 60));
  const cap =
    'M-52-90H34V-72L14-72L11-64L7-72L-4-71L-8-62L-12-71L-24-70L-27-64L-31-71L-41-70L-45-62L-52-70Z';
  return inked(cap, '#fff', 0.7) + at(-35, -52, flake) + at(-19, -56, flake) + at(-2, -50, flake);
}

function flames(): string {
  const tongue =
    flat('M-9 0Q-11-12-5-18Q-4-12-1-13Q-2-22 4-29Q4-18 9-13Q11-6 9 0Z', '#ff6a1f') +
    flat('M-4 0Q-6-8 1-15Q1-9 5-6Q6-3 4 0Z', '#ffe23d');
  return repeat(5, (index) => at(index * 14 - 42, -39 + (index % 2) * 5, tongue));
}

function crowns(): string {
  const crown = inked('M-9 6L-11-6L-5 0L0-9L5 0L11-6L9 6Z', PALETTE.gold, 0.8);
  const ermine = repeat(7, (index) => flat(star(index * 9 - 42, -45, 2, 0.8, 4), INK));
  return flat('M-52-51Q-10-45 32-51V-36H-52Z', '#fff') + ermine + at(-18, -63, crown);
}

function patches(): string {
  return (
    patch(-37, -67, 17, '#d9564a', -8) +
    patch(-21, -51, 16, '#4d9bd8', 7) +
    patch(-15, -70, 14, '#f2c23c', 12) +
    patch(-39, -48, 12, '#69b04a', 5) +
    patch(2, -61, 17, '#9a62cf', -6) +
    patch(-1, -44, 11, '#e58a3a', 14)
  );
}

function stripes(): string {
  const stripe = flat('M0-86Q-9-62-1-36H7Q-1-62 8-86Z', PALETTE.red);
  const scallop = inked('M-5-48H5Q5-41 0-41T-5-48Z', PALETTE.gold, 0.6);
  return (
    repeat(5, (index) => at(index * 16 - 44, 0, stripe)) +
    repeat(7, (index) => at(index * 10 - 44, -2, scallop))
  );
}

function nightSky(): string {
  const moon = flat('M2-9A9 9 0 1 0 8 5A8 8 0 0 1 2-9Z', '#ffe9a0');
  const stars = SPOTS.map(([x, y]) => flat(star(x + 2, y - 2, 3, 1, 4), '#fff')).join('');
  return stars + at(-15, -58, moon) + hem('#4a54b8', '#c9d2ff');
}

function plates(): string {
  const rivets = (y: number): string =>
    repeat(9, (index) => inked(ellipse(index * 7 - 43, y, 1.1), '#eef4f8', 0.4));
  const slit = inked(box(-24, -60, 12, 3.5, 1.5), '#2b2f3a', 0.6);
  return line('M-52-66H30M-52-51H30', '#414a5a', 1.3) + rivets(-69) + rivets(-48) + slit;
}

function diamonds(): string {
  return repeat(4, (row) =>
    repeat(6, (column) => {
      const colour = (row + column) % 2 === 0 ? '#17a39a' : '#d63b7a';
      return at(column * 12 - 44, row * 16 - 80, flat('M0-8L6 0L0 8L-6 0Z', colour));
    }),
  );
}

function scrollwork(): string {
  const curl = line('M-7 5Q-9-6 0-6T5 1T-1 1', '#fffbe0', 1.5);
  const jewel = inked('M0-7L5 0L0 7L-5 0Z', PALETTE.red, 0.8) + flat('M0-5L-3 0H0Z', '#fff', 0.8);
  return (
    hem('#b5261b', '#fffbe0') + at(-35, -64, curl) + at(-2, -64, curl, 0, -1) + at(-19, -64, jewel)
  );
}

export const PAINT_JOBS: Readonly<Record<PaintId, Paint>> = {
  canvas: {
    cloth: '#fff3d4',
    fold: '#dcc39e',
    hood: '#f4e2b8',
    wood: PALETTE.wood,
    wheels: PALETTE.wood,
    pattern: () => hem(PALETTE.blue, PALETTE.gold) + patch(-23, -64, 9, '#e5b872', 10),
  },
  meadow: {
    cloth: '#7cc24a',
    hood: '#fff3d4',
    wood: '#d9a95c',
    wheels: '#f2c23c',
    pattern: daisies,
  },
  frost: {
    cloth: '#6fbdf0',
    hood: '#eaf7ff',
    wood: '#5a7fb0',
    wheels: '#cfe8f7',
    pattern: snowfall,
  },
  ember: { cloth: '#4a2f38', hood: '#c8322a', wood: '#6a3524', wheels: '#d9492a', pattern: flames },
  royal: {
    cloth: '#7b3fc9',
    hood: PALETTE.gold,
    wood: '#59308f',
    wheels: PALETTE.gold,
    pattern: crowns,
  },
  patchwork: {
    cloth: '#e8d3a4',
    hood: '#69b04a',
    wood: '#9a6a3a',
    wheels: '#4d9bd8',
    pattern: patches,
  },
  carnival: {
    cloth: '#fffaf0',
    hood: PALETTE.red,
    wood: '#2f7fdc',
    wheels: '#f2c23c',
    pattern: stripes,
  },
  midnight: {
    cloth: '#2a3178',
    hood: '#4a54b8',
    wood: '#383a5e',
    wheels: '#aab4e6',
    pattern: nightSky,
  },
  ironclad: {
    cloth: '#9aa8b6',
    hood: '#76828f',
    wood: PALETTE.iron,
    wheels: '#8894a3',
    pattern: plates,
  },
  harlequin: {
    cloth: '#ffe08a',
    hood: '#17a39a',
    wood: '#b02f66',
    wheels: '#17a39a',
    pattern: diamonds,
  },
  gilded: {
    cloth: PALETTE.gold,
    fold: '#d98f1c',
    hood: '#ffe27a',
    wood: '#f7efe0',
    wheels: PALETTE.gold,
    pattern: scrollwork,
  },
};
