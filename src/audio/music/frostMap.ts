import type { Backing, Bars, Theme } from '../notation';
import { BREATH } from './backings';

const MUSIC_BOX: Bars = [
  ['em', 'b5 - - g5 e5 - f#5 g5'],
  ['c', 'e5 - - - g5 - - .'],
  ['am', 'a5 - - e5 c5 - d5 e5'],
  ['bm', 'f#5 - - - b4 - - .'],
  ['em', 'b5 - - g5 e5 - g5 b5'],
  ['c', 'c6 - - b5 g5 - e5 -'],
  ['b', 'f#5 - a5 - d#5 - f#5 -'],
  ['em', 'e5 - - - - - . .'],
];

const SUN_ON_SNOW: Bars = [
  ['g', 'd5 g5 b5 - d6 - b5 -'],
  ['d', 'a5 - - f#5 d5 - - .'],
  ['c', 'e5 g5 c6 - e6 - c6 -'],
  ['g', 'b5 - - - g5 - - .'],
  ['am', 'c6 - b5 a5 e5 - a5 -'],
  ['em', 'b5 - a5 g5 e5 - g5 -'],
  ['c', 'g5 - e5 - c5 - e5 -'],
  ['b', 'f#5 - - - d#5 - - .'],
];

const UNDER_THE_ICE: Bars = [
  ['am', 'e5 - - - c5 - b4 a4'],
  ['em', 'b4 - - - g4 - - .'],
  ['am', 'a4 - c5 - e5 - f#5 g5'],
  ['d', 'f#5 - - - d5 - - .'],
  ['g', 'd5 - - - b4 - c5 d5'],
  ['c', 'e5 - - - g5 - - .'],
  ['am', 'a5 - - g5 e5 - c5 -'],
  ['b', 'b4 - - - d#5 - - .'],
];

const WINDING_DOWN: Bars = [
  ['c', 'g5 - . . e5 - . .'],
  ['am', 'e5 - . . c5 - . .'],
  ['f', 'c5 - . . a4 - . .'],
  ['b', 'b4 - - - . . . .'],
];

const LID_CLOSES: Bars = [
  ['em', 'b5 - - g5 e5 - f#5 g5'],
  ['am', 'a5 - - c6 e5 - a5 -'],
  ['b', 'b5 - a5 - f#5 - d#5 -'],
  ['em', 'e5 - - - - - . .'],
];

const TINKLE: Backing = {
  bass: '1 - - - - - 3 -',
  harp: '1 3 4 . 2 3 4 .',
  drums: '. . . h . . h .',
  horns: '. . . . . . . .',
};

const GLIDE: Backing = {
  bass: '1 - . 3 4 - 3 .',
  harp: '1 2 3 4 3 2 3 4',
  drums: 'k . h . . h h .',
  horns: '. . . . . . . .',
};

const DRIFT: Backing = {
  bass: '1 - - - 3 - - -',
  harp: '. . 3 4 . . 2 3',
  drums: 'k . . . . . h .',
  horns: 'x - - - - - - -',
};

/** A music box in the snow, in E minor. */
export const frostMap: Theme = {
  beatsPerMinute: 76,
  lead: 'sine',
  level: 0.93,
  form: [
    { bars: MUSIC_BOX, backing: TINKLE },
    { bars: SUN_ON_SNOW, backing: GLIDE },
    { bars: UNDER_THE_ICE, backing: DRIFT, lead: 'triangle' },
    { bars: WINDING_DOWN, backing: BREATH },
    { bars: [...MUSIC_BOX.slice(0, 4), ...LID_CLOSES], backing: GLIDE, isDuet: true },
  ],
};
