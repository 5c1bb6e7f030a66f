import type { Backing, Bars, Theme } from '../notation';
import { BREATH } from './backings';

const PATH: Bars = [
  ['g', 'b4 - d5 - g5 - d5 b4'],
  ['c', 'c5 - e5 - g5 - - .'],
  ['g', 'd5 - b4 d5 e5 d5 b4 g4'],
  ['d', 'a4 - - - - - . .'],
  ['em', 'g4 - b4 - e5 - d5 b4'],
  ['c', 'e5 - c5 - g4 - a4 b4'],
  ['d', 'a4 - d5 - c5 - a4 -'],
  ['g', 'g4 - - - - - . .'],
];

const CLEARING: Bars = [
  ['c', 'e5 - - f#5 g5 - e5 -'],
  ['g', 'd5 - - - b4 - - .'],
  ['am', 'c5 - - d5 e5 - c5 -'],
  ['em', 'b4 - - - g4 - - .'],
  ['c', 'g4 a4 c5 - e5 - g5 -'],
  ['g', 'd5 - b4 - g4 - b4 -'],
  ['d', 'a4 - - b4 a4 - f#4 -'],
  ['g', 'g4 - - - . . . .'],
];

const DEEP_WOOD: Bars = [
  ['em', 'e4 - g4 a4 b4 - - .'],
  ['bm', 'd5 - b4 a4 f#4 - - .'],
  ['c', 'e4 - g4 a4 c5 - e5 -'],
  ['g', 'd5 - - - b4 - - .'],
  ['am', 'c5 - e5 f#5 a5 - e5 -'],
  ['em', 'g5 - - f#5 e5 - b4 -'],
  ['a', 'c#5 - e5 - a4 - b4 c#5'],
  ['d', 'd5 - - - - - . .'],
];

const BIRDSONG: Bars = [
  ['c', 'g5 e5 . . g5 e5 . .'],
  ['g', 'g5 d5 . . . . . .'],
  ['am', 'e5 c5 . . e5 c5 . .'],
  ['d', 'd5 - - - a4 - . .'],
];

const WAY_OUT: Bars = [
  ['em', 'g5 - - f#5 e5 - b4 -'],
  ['c', 'c5 - e5 - a5 - g5 -'],
  ['d', 'f#5 - - e5 d5 - f#5 -'],
  ['g', 'g5 - - - - - . .'],
];

const STROLL: Backing = {
  bass: '1 - . . 3 - . .',
  harp: '. 2 3 2 . 3 4 3',
  drums: '. . h . . . h .',
  horns: '. . . . . . . .',
};

const STRIDE: Backing = {
  bass: '1 - . 1 3 - 4 .',
  harp: '1 3 4 3 2 3 4 3',
  drums: 'k . h . k . h h',
  horns: '. . . . . . . .',
};

const SHADE: Backing = {
  bass: '1 - - - 3 - - -',
  harp: '. 3 4 . 2 . 3 .',
  drums: 'k . . . . . h .',
  horns: 'x - - - - - - -',
};

/** A walk under the trees, in G major. */
export const forestMap: Theme = {
  beatsPerMinute: 92,
  lead: 'triangle',
  level: 0.98,
  form: [
    { bars: PATH, backing: STROLL },
    { bars: CLEARING, backing: STRIDE },
    { bars: DEEP_WOOD, backing: SHADE, lead: 'square' },
    { bars: BIRDSONG, backing: BREATH, lead: 'sine' },
    { bars: [...PATH.slice(0, 4), ...WAY_OUT], backing: STRIDE, isDuet: true },
  ],
};
