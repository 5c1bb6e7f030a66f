import type { Backing, Bars, Theme } from '../notation';
import { BREATH, BUILD, HALF_TIME } from './backings';

const DARK_CALL: Bars = [
  ['dm', 'd4 - - a4 a4 - d5 -'],
  ['gm', 'a#4 - - a4 g4 - a#4 -'],
  ['dm', 'a4 - - f4 d4 - f4 -'],
  ['a', 'e4 - - - c#4 e4 a4 c#5'],
  ['dm', 'd5 - - a4 d5 - f5 -'],
  ['d#', 'g5 - - d#5 a#4 - d#5 -'],
  ['a', 'c#5 - a4 - a#4 - c#5 -'],
  ['dm', 'd5 - - - . a4 d5 e5'],
];

const FALLING: Bars = [
  ['dm', 'f5 e5 d5 f5 e5 d5 a5 -'],
  ['c#m', 'e5 d#5 c#5 e5 d#5 c#5 g#5 -'],
  ['cm', 'd#5 d5 c5 d#5 d5 c5 g5 -'],
  ['g', 'd5 - b4 - g4 - b4 d5'],
  ['gm', 'g5 - d5 a#4 g5 - a5 a#5'],
  ['d#', 'a#5 - g5 d#5 a#4 - d#5 g5'],
  ['a', 'a5 - e5 c#5 a4 - c#5 e5'],
  ['a', 'a5 - - - - - . .'],
];

const WON_BACK: Bars = [
  ['d', 'd5 - - a5 a5 - d6 -'],
  ['g', 'b5 - - a5 g5 - b5 -'],
  ['d', 'a5 - - f#5 d5 - f#5 -'],
  ['a', 'e5 - - - - - a4 -'],
  ['bm', 'f#5 - - e5 d5 - b4 -'],
  ['g', 'g5 - - f#5 e5 - d5 -'],
  ['a#', 'f5 - - - a#5 - - -'],
  ['c', 'g5 - - - c6 - - -'],
];

const NOT_YET: Bars = [
  ['dm', 'd6 - - a5 f5 - d5 -'],
  ['d#', 'd#5 - g5 - a#5 - g5 -'],
  ['a', 'a5 g5 f5 e5 f5 e5 d5 c#5'],
  ['a', 'a4 - - - . a4 e4 c#4'],
];

const THRONE: Bars = [
  ['a#', 'f5 - - - d5 - a#4 -'],
  ['f', 'c5 - - - a4 - c5 -'],
  ['gm', 'd5 - - - g5 - f5 d5'],
  ['dm', 'f5 - - e5 d5 - - .'],
  ['a#', 'd5 - f5 - a#5 - a5 g5'],
  ['f', 'a5 - - - f5 - c5 -'],
  ['d#', 'd#5 - g5 - a#5 - g5 -'],
  ['a', 'a5 - - - e5 - - .'],
];

/** What is left of the title's second strain. */
const MEMORY: Bars = [
  ['dm', 'f5 - - e5 d5 - a4 -'],
  ['a#', 'd5 - - a#4 f4 - - -'],
  ['f', 'a4 - c5 - f5 - e5 d5'],
  ['c', 'e5 - - - - - . .'],
];

const RISING: Bars = [
  ['gm', 'g4 - - d5 d5 - g5 -'],
  ['f', 'a4 - - c5 c5 - f5 -'],
  ['a#', 'a#4 - - f5 f5 - a#5 -'],
  ['a', 'a5 - e5 - c#5 - a4 c#5'],
];

const STORM: Backing = {
  bass: '1 1 4 1 1 4 1 3',
  harp: '1 3 4 3 2 4 3 4',
  drums: 'k k s h k k s k',
  horns: 'x - . x x - . .',
  fill: 'k k s s t t s s',
};

const BANNERS: Backing = {
  bass: '1 - - 1 3 - 4 -',
  harp: '1 2 3 4 3 2 3 4',
  drums: 'k . h k s . h h',
  horns: 'x - - - - - - -',
  fill: 'k . h k s s t t',
};

/** The title's tune in D minor, which the heroes win back in the major. */
export const finale: Theme = {
  beatsPerMinute: 160,
  lead: 'sawtooth',
  level: 1,
  followsDanger: true,
  form: [
    { bars: DARK_CALL, backing: STORM },
    { bars: FALLING, backing: STORM },
    { bars: THRONE, backing: HALF_TIME, lead: 'square' },
    { bars: DARK_CALL, backing: STORM, isDuet: true },
    { bars: FALLING, backing: BANNERS, lead: 'square', isDuet: true },
    { bars: MEMORY, backing: BREATH, lead: 'sine' },
    { bars: RISING, backing: BUILD },
    { bars: WON_BACK, backing: BANNERS, isDuet: true },
    { bars: [...WON_BACK.slice(0, 4), ...NOT_YET], backing: STORM, lead: 'square' },
  ],
};
