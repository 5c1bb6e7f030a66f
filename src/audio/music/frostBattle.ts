import type { Backing, Bars, Theme } from '../notation';
import { BREATH, BUILD } from './backings';

const CHASE: Bars = [
  ['bm', 'b4 d5 f#5 b5 - f#5 d5 f#5'],
  ['g', 'g5 - - d5 - - b4 d5'],
  ['a', 'a4 c#5 e5 a5 - e5 c#5 e5'],
  ['f#m', 'f#5 - - c#5 - - a4 c#5'],
  ['bm', 'b4 d5 f#5 b5 - c#6 d6 c#6'],
  ['g', 'b5 - - g5 - - d5 g5'],
  ['em', 'e5 f#5 g5 b5 - g5 f#5 e5'],
  ['f#', 'f#5 - - a#4 - - c#5 -'],
];

const DOWNHILL: Bars = [
  ['d', 'a5 - - - f#5 - a5 -'],
  ['a', 'e5 - - - - - c#5 e5'],
  ['em', 'g5 - - - e5 - b5 -'],
  ['bm', 'f#5 - - - - - d5 f#5'],
  ['g', 'b5 - - - d6 - b5 -'],
  ['d', 'a5 - - - f#5 - d5 -'],
  ['em', 'e5 - g5 - b5 - e6 -'],
  ['f#', 'c#6 - - - a#5 - f#5 -'],
];

const SKID: Bars = [
  ['bm', 'b5 - f#5 d5 - f#5 b5 d6'],
  ['g', 'd6 - b5 g5 - d5 g5 b5'],
  ['f#', 'a#5 - f#5 c#5 - e5 d5 c#5'],
  ['bm', 'b4 - - - - . f#4 a#4'],
];

/** The bridge, in which the tune takes up the threes and twos of the drums. */
const WHITEOUT: Bars = [
  ['em', 'b4 - - e5 - - g5 -'],
  ['bm', 'f#5 - - d5 - - b4 -'],
  ['em', 'b4 - - e5 - - g5 a5'],
  ['bm', 'b5 - - f#5 - - . .'],
  ['c', 'g5 - - e5 - - c5 e5'],
  ['g', 'd5 - - g5 - - b5 -'],
  ['em', 'b5 - - g5 - - f#5 e5'],
  ['f#', 'f#5 - - - - - . .'],
];

const SNOWFALL: Bars = [
  ['g', 'b5 - - - . . g5 -'],
  ['d', 'a5 - - - . . f#5 -'],
  ['em', 'g5 - - - . . e5 -'],
  ['bm', 'f#5 - - - - - . .'],
];

const WOLVES: Bars = [
  ['g', 'g4 b4 d5 . g4 b4 d5 .'],
  ['a', 'a4 c#5 e5 . a4 c#5 e5 .'],
  ['em', 'b4 e5 g5 . b4 e5 g5 .'],
  ['f#', 'c#5 f#5 a#5 - f#5 - c#5 a#4'],
];

const CLEAR_AWAY: Bars = [
  ['g', 'd6 - - b5 - - g5 b5'],
  ['a', 'c#6 - - a5 - - e5 a5'],
  ['f#', 'a#5 - c#6 - a#5 - f#5 -'],
  ['bm', 'b5 - - - - - . .'],
];

const SLEIGH: Backing = {
  bass: '1 . 1 3 . 3 4 3',
  harp: '4 3 2 4 3 2 4 2',
  drums: 'k h h k h h s h',
  horns: 'x - . x - . x -',
  fill: 'k h h s h s t t',
};

const GLIDE: Backing = {
  bass: '1 - - 1 3 - - 3',
  harp: '1 2 3 4 3 4 3 2',
  drums: 'k . h . s . h h',
  horns: 'x - - - - - - -',
  fill: 'k . h . s s t t',
};

const GUSTS: Backing = {
  bass: '1 - - 1 - - 3 -',
  harp: '. 3 4 . 3 4 . 2',
  drums: 't . h t . h s .',
  horns: 'x - - - - - - -',
};

/** A sleigh chase in threes and twos, in B minor. */
export const frostBattle: Theme = {
  beatsPerMinute: 146,
  lead: 'triangle',
  level: 0.9,
  followsDanger: true,
  form: [
    { bars: CHASE, backing: SLEIGH },
    { bars: DOWNHILL, backing: GLIDE },
    { bars: [...CHASE.slice(0, 4), ...SKID], backing: SLEIGH, isDuet: true },
    { bars: WHITEOUT, backing: GUSTS, lead: 'square' },
    { bars: SNOWFALL, backing: BREATH, lead: 'sine' },
    { bars: WOLVES, backing: BUILD },
    { bars: CHASE, backing: SLEIGH, lead: 'square' },
    { bars: [...DOWNHILL.slice(0, 4), ...CLEAR_AWAY], backing: GLIDE, isDuet: true },
  ],
};
