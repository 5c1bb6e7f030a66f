import type { Rank } from '../../../content/heroes/ranks';
import { at, cel, flat, inked, line, repeat } from '../../kit/marks';
import { INK, PALETTE, shade } from '../../kit/palette';
import { box, ellipse } from '../../kit/paths';
import type { Outfit } from '../outfit';
import type { Race } from '../races';
import { enlarged, rivet, solid } from './parts';

export type Mood = 'keen' | 'shouting' | 'hurt' | 'glad';

/** What a race has in close-up that its field doll is too small for. */
export interface Features {
  /** The body's size, where a dwarf's is 1. */
  wide: number;
  tall: number;
  iris: string;
  white: string;
  brow: string;
  hasBeard?: boolean;
  hasFangs?: boolean;
}

export const FEATURES: Readonly<Record<string, Features>> = {
  human: { wide: 0.8, tall: 1.14, iris: '#7a4a22', white: '#ffffff', brow: '#6e3818' },
  elf: { wide: 0.7, tall: 1.22, iris: '#1fa070', white: '#ffffff', brow: '#d9a227' },
  dwarf: { wide: 1, tall: 1, iris: '#2f6fb8', white: '#ffffff', brow: '#ff9438', hasBeard: true },
  demon: {
    wide: 0.84,
    tall: 1.17,
    iris: '#b0261c',
    white: '#ffe23d',
    brow: '#f1ecff',
    hasFangs: true,
  },
};

const DOLL_SCALE = 3.25;
const SKULL = 'M-34-6C-34-28-18-36 0-36S37-28 37-6C39 18 24 32 4 32S-34 18-34-6Z';
const GINGER = '#e8691f';
const THROAT = '#5e1420';
const { gold: GOLD } = PALETTE;

export function warHelmet(metal: string, trim: string, jewel?: string): string {
  const wear = line('M-28-36q6-9 16-11', '#fff', 3.4) + line('M22-50l-4 8l6 3l-3 6', INK, 1.6);
  const setting = (colour: string): string =>
    solid('M13-43L23-28L13-13L3-28Z', trim, 2.5) + inked('M13-35L18-28L13-21L8-28Z', colour, 1.2);
  return at(
    0,
    3,
    solid(box(-9, -60, 17, 10, 3), trim, 2) +
      solid('M-39 2C-46-40-22-54 0-54S42-44 40-20L-24-16L-27 2Z', metal, 7, wear) +
      solid('M-42-24Q0-36 42-29V-18Q0-24-42-12Z', trim, 3) +
      rivet(-33, -20, '#fff') +
      rivet(-19, -23.5, '#fff') +
      rivet(-5, -25, '#fff') +
      rivet(33, -24.5, '#fff') +
      (jewel ? setting(jewel) : ''),
  );
}

export const WAR_HELMET =
  solid(
    'M6-49Q6-81-22-79Q-52-77-62-41Q-52-51-46-49Q-50-41-48-33Q-40-51-30-51Q-20-59-8-47Z',
    PALETTE.red,
    5,
    line('M-4-59Q-16-75-40-63', '#8f1c2e', 1.8),
  ) + warHelmet(PALETTE.steel, GOLD, PALETTE.magic);

function eyes({ iris, white, brow }: Features, mood: Mood): string {
  if (mood === 'hurt') return line('M-8-3L7 4L-7 9M34-2L20 4L33 8', INK, 3.4);
  if (mood === 'glad') return line('M-8 6Q0-5 8 6M19 6Q26-4 33 6', INK, 3.4);
  const pupil =
    flat(ellipse(2.6, 1.6, 5.2, 6.2), iris) +
    flat(ellipse(3, 1.6, 3, 4), INK) +
    flat(ellipse(0.8, -0.4, 1.7), '#fff');
  const eye = (x: number, width: number): string => {
    const shape = width > 0 ? 'M-9-7L9-2Q9 9 0 9T-9-7Z' : 'M9-7L-9-2Q-9 9 0 9T9-7Z';
    return at(x, 2, cel(shape, white, 0.1, pupil, { outline: 1.9 }), 0, Math.abs(width), 1);
  };
  return (
    eye(0, 1) +
    eye(26, -0.85) +
    solid('M-14-13Q0-12 11-4L9 0Q-2-6-13-7Z', brow, 1.4) +
    solid('M16-4Q26-12 37-13L36-7Q26-6 18 0Z', brow, 1.4)
  );
}

function mouth({ hasFangs }: Features, mood: Mood): string {
  const fangs = hasFangs ? inked('M3 18l3 8l3-7ZM18 18l3 7l2-8Z', '#fff', 1.2) : '';
  if (mood === 'keen') return inked('M1 17Q13 21 26 16Q22 26 13 26T1 17Z', '#fff', 1.9) + fangs;
  if (mood === 'hurt')
    return inked(box(1, 17, 24, 10, 4), '#fff', 1.9) + line('M9 18v8M17 18v8', INK, 1.3);
  const inside = flat(box(-2, 14, 30, 7), '#fff') + flat(ellipse(13, 33, 8, 6), '#f0626a');
  return cel('M0 16H26Q25 32 13 32T0 16Z', THROAT, 0.1, inside, { outline: 1.9 }) + fangs;
}

function braid(x: number, y: number): string {
  const knot = (index: number): string =>
    solid(ellipse(index % 2 ? 1.5 : -1.5, 16 - index * 8, 7, 6), GINGER, 2);
  const end =
    solid('M-5 0Q-9 10 0 19Q9 10 5 0Z', GINGER, 2) + solid(box(-7, -4, 14, 8, 2), GOLD, 2);
  return at(x, y, repeat(3, knot) + at(0, 24, end));
}

function whiskers(rank: Rank | undefined): string {
  if (rank === 'novice')
    return solid(
      'M-27 8Q-14 22 10 18Q28 18 37 8Q44 34 30 46L24 44Q17 55 7 54L0 48L-8 49Q-31 34-27 8Z',
      GINGER,
      5,
    );
  const strands = line(
    'M-18 30q1 10 7 16M-2 46q1 7 5 12M20 46q0 6-4 11M33 30q0 8-4 13',
    '#a8431a',
    1.8,
  );
  return (
    (rank === 'champion' ? braid(-18, 48) + braid(34, 46) : '') +
    at(9, 62, solid('M-6 0Q-10 10 0 20Q10 10 6 0Z', GINGER, 2)) +
    solid(
      'M-28 6Q-20 22 10 18Q30 18 38 8Q48 28 39 47L35 42Q31 58 16 64H2Q-8 60-14 50L-19 53Q-35 32-28 6Z',
      GINGER,
      6,
      strands,
    ) +
    solid(box(0, 59, 18, 8, 2), GOLD, 2)
  );
}

/** With the ear, mouth and nose that lie over it. */
function beard({ race: { skin }, features, rank }: HeadParts, mood: Mood): string {
  return at(
    0,
    3,
    whiskers(rank) +
      solid(ellipse(-31, 6, 6.5, 8.5), skin, 2, line('M-30 2q-4 3 0 8', '#c9764f', 1.6)) +
      at(-5, 6, mouth(features, mood), 0, 1.28) +
      solid(
        'M11 14Q-8 10-18 30Q-20 24-24 23Q-22 38-8 33Q4 30 11 22Q18 30 30 31Q44 33 45 19Q42 21 39 26Q30 10 11 14Z',
        features.brow,
        3,
      ) +
      solid(ellipse(12, 11, 9.5, 8), '#f58f6e', 2.6, flat(ellipse(9, 8, 3, 1.8), '#fff', 0.6)),
  );
}

/** A part that the doll draws round its head. */
export function onHead(markup = ''): string {
  return at(1.5, 0, enlarged(markup, DOLL_SCALE));
}

interface HeadParts {
  race: Race;
  features: Features;
  outfit: Outfit;
  hat: string | undefined;
  rank: Rank | undefined;
}

export function head(parts: HeadParts, mood: Mood): string {
  const { race, features, outfit, hat } = parts;
  const { skin } = race;
  const cheek = flat(ellipse(-11, 16, 7, 3.6), '#ff6a55', 0.35);
  const nose = line('M15 8q4 3 0 5', shade(skin, 0.45), 1.8);
  return (
    cel(SKULL, skin, 4, cheek, { outline: 2.2, dark: shade(skin, 0.18) }) +
    onHead(outfit.onSkin) +
    (outfit.hidesHair ? '' : onHead(race.hair)) +
    eyes(features, mood) +
    (features.hasBeard ? '' : nose + mouth(features, mood)) +
    (hat ?? onHead(outfit.hat)) +
    (features.hasBeard ? beard(parts, mood) : onHead(race.overHat)) +
    onHead(outfit.overHead)
  );
}
