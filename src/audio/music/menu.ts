import type { Backing, Bars, Theme } from '../notation';
import { BREATH } from './backings';

const CALL: Bars = [
  ['d', 'd4 - - a4 a4 - d5 -'],
  ['g', 'b4 - - a4 g4 - b4 -'],
  ['d', 'a4 - - f#4 d4 - f#4 -'],
  ['a', 'e4 - - - - - . .'],
  ['d', 'd4 - - a4 a4 - d5 -'],
  ['g', 'e5 - - d5 b4 - d5 -'],
  ['a', 'c#5 - a4 - b4 - c#5 -'],
  ['d', 'd5 - - - - - . .'],
];

const ANSWER: Bars = [
  ['bm', 'f#5 - - e5 d5 - b4 -'],
  ['g', 'd5 - - b4 g4 - - -'],
  ['d', 'a4 - d5 - f#5 - e5 d5'],
  ['a', 'e5 - - - - - a4 -'],
  ['g', 'g5 - - f#5 e5 - d5 -'],
  ['d', 'f#5 - - d5 a4 - - -'],
  ['a', 'b4 - c#5 - e5 - c#5 -'],
  ['d', 'd5 - - - - - . .'],
];

const FAR_FROM_HOME: Bars = [
  ['bm', 'b4 - - c#5 d5 - f#5 -'],
  ['f#m', 'c#5 - - - a4 - - .'],
  ['g', 'g4 - - a4 b4 - d5 -'],
  ['d', 'a4 - - - f#4 - - .'],
  ['em', 'g4 - b4 - e5 - f#5 g5'],
  ['bm', 'f#5 - - - d5 - b4 -'],
  ['e', 'g#4 - b4 - e5 - d5 -'],
  ['a', 'c#5 - - - - - . .'],
];

/** The tune sinks by semitones, through a chord borrowed from the minor. */
const DUSK: Bars = [
  ['g', 'b4 - - - d5 - - -'],
  ['gm', 'a#4 - - - d5 - - -'],
  ['d', 'a4 - - - - - f#4 -'],
  ['a', 'e4 - - - . . . .'],
];

const HOMECOMING: Bars = [
  ['g', 'g5 - - f#5 g5 - b5 -'],
  ['d', 'a5 - - f#5 d5 - f#5 -'],
  ['a', 'e5 - - d5 c#5 - e5 -'],
  ['d', 'd5 - - - - - . .'],
];

const MARCH: Backing = {
  bass: '1 - - . 3 - 1 .',
  harp: '1 3 4 3 2 3 4 3',
  drums: 'k . . h k . s h',
  horns: '. . . . . . . .',
};

const BROAD: Backing = {
  bass: '1 - - - 3 - - -',
  harp: '1 2 3 4 3 2 3 4',
  drums: 'k . h . . . h .',
  horns: 'x - - - - - - -',
};

/** Setting out, in D major. */
export const menu: Theme = {
  beatsPerMinute: 100,
  lead: 'square',
  level: 1,
  form: [
    { bars: CALL, backing: MARCH },
    { bars: ANSWER, backing: BROAD },
    { bars: FAR_FROM_HOME, backing: BROAD, lead: 'triangle' },
    { bars: DUSK, backing: BREATH, lead: 'sine' },
    { bars: CALL, backing: MARCH, isDuet: true },
    { bars: [...ANSWER.slice(0, 4), ...HOMECOMING], backing: BROAD, isDuet: true },
  ],
};
