import type { Land } from '../../rules/battle/fieldMap';
import { flat, inked, line } from '../kit/marks';
import { PALETTE } from '../kit/palette';
import { ellipse } from '../kit/paths';
import { flower, SNOW, tuft } from '../props/plants';
import { twinkle } from '../props/trinkets';

export interface Liquid {
  shore: string;
  edge: string;
  shallow: string;
  deep: string;
  /** The mark that floats on it, about 16 wide. */
  ripple: string;
  glows: boolean;
}

export interface RoadLook {
  edge: string;
  bank: string;
  dirt: string;
  mortar: string;
  stones: readonly [string, string];
}

export interface LandLook {
  ground: string;
  dark: string;
  light: string;
  /** The ground under woods. */
  floor: string;
  cliff: string;
  /** Small marks strewn over all the ground, and rarer, brighter ones. */
  marks: readonly string[];
  blooms: readonly string[];
  /** What grows across the edge of a road. */
  verge: string;
  road: RoadLook;
  liquid: Liquid;
}

const CRACK = 'M-14 0l8 2 5-4 7 3 8-2M-1-2l-2-5M6 1l2 5';
const DRIFT = 'M-13 1Q-5-6 2-2Q8-5 14 1Q7-2 2 0Q-5-3-13 1Z';

export const LAND_LOOKS: Readonly<Record<Land, LandLook>> = {
  forest: {
    ground: PALETTE.grass,
    dark: PALETTE.grassDark,
    light: PALETTE.grassLight,
    floor: '#3c7a35',
    cliff: '#b0a08c',
    marks: [tuft('#64992f'), tuft('#64992f'), tuft('#b3d95c')],
    blooms: [flower('#fff'), flower('#ffe95c'), flower('#fff'), flower('#ffb1d2')],
    verge: tuft('#62992f'),
    road: {
      edge: '#4f7327',
      bank: '#a07843',
      dirt: '#d0ae72',
      mortar: '#c4b088',
      stones: ['#c9c0a8', '#e4d6b1'],
    },
    liquid: {
      shore: '#d9bd7e',
      edge: '#27566b',
      shallow: '#86e0f0',
      deep: PALETTE.water,
      ripple: line('M-8 0q4 3 8 0q4 3 8 0', '#d2f6ff', 1.5),
      glows: false,
    },
  },
  frost: {
    ground: '#d6e6f5',
    dark: '#b3cbe9',
    light: '#ecf5fd',
    floor: '#7c9cc9',
    cliff: '#8a93b2',
    marks: [flat(DRIFT, '#a9c3e4'), tuft('#9dbbd6'), flat(DRIFT, '#fff')],
    blooms: [flower('#5aa7f0', '#5f8fa6'), twinkle(0, -3, 4), flower('#a884ee', '#5f8fa6')],
    verge: flat('M-10 1Q-8-5-2-4Q2-8 6-3Q11-3 11 1Q0 5-10 1Z', '#f4faff'),
    road: {
      edge: '#7f9ac4',
      bank: '#7d87a8',
      dirt: '#a5afc6',
      mortar: '#969fb8',
      stones: ['#a9b2c8', '#c3c9d8'],
    },
    liquid: {
      shore: '#ffffff',
      edge: '#3f6c9e',
      shallow: '#b4ecfa',
      deep: '#5cb8e6',
      ripple: inked('M-8 0L-3-4L7-3L9 1L0 4Z', SNOW, 0.7),
      glows: false,
    },
  },
  ash: {
    ground: '#7a6068',
    dark: '#604a5c',
    light: '#8d7173',
    floor: '#35243c',
    cliff: '#6b5870',
    marks: [
      line(CRACK, '#564152', 1.6),
      tuft('#5b4553'),
      flat(ellipse(0, 0, 4, 2) + ellipse(7, 3, 2, 1.2), '#a08683'),
    ],
    blooms: [
      line(CRACK, '#c9452a', 2.6) + line(CRACK, '#ffa53a', 0.9),
      flower('#ff6a3a', '#43323f'),
    ],
    verge: flat('M-6 1L-4-4L2-5L6-1L3 2Z', '#54404f') + flat('M-4-4L2-5L1-2Z', '#8d7173'),
    road: {
      edge: '#43323f',
      bank: '#7c5a4e',
      dirt: '#b08d74',
      mortar: '#a08471',
      stones: ['#ad9a90', '#c4a98e'],
    },
    liquid: {
      shore: '#43323f',
      edge: '#8f1f1f',
      shallow: '#ee4f1f',
      deep: '#ff9425',
      ripple: line('M-8 0q4 3 8 0q4-3 8 0', '#ffe95c', 2.2),
      glows: true,
    },
  },
};
