import type { Backing, Bars, Theme } from '../notation';
import { BREATH } from './backings';

const TRUDGE: Bars = [
  ['cm', 'c4 - - d4 d#4 - g4 -'],
  ['c#', 'g#4 - - g4 f4 - c#4 -'],
  ['cm', 'c4 - d#4 - g4 - c5 -'],
  ['g', 'b4 - - - g4 - - .'],
  ['fm', 'c5 - - a#4 g#4 - f4 -'],
  ['cm', 'g4 - - f4 d#4 - c4 -'],
  ['c#', 'c#4 - f4 - g#4 - f4 c#4'],
  ['cm', 'c4 - - - - - . .'],
];

const HOPE: Bars = [
  ['g#', 'c5 - - - d#5 - c5 g#4'],
  ['d#', 'a#4 - - - g4 - a#4 -'],
  ['a#', 'd5 - - - f5 - d5 a#4'],
  ['d#', 'd#5 - - - - - g4 a#4'],
  ['g#', 'c5 - d#5 - g#5 - g5 -'],
  ['fm', 'f5 - - d#5 c5 - g#4 -'],
  ['g', 'g4 - b4 - d5 - f5 -'],
  ['g', 'd5 - - - b4 - - .'],
];

/** Over a bass that falls step by step. */
const LAMENT: Bars = [
  ['cm', 'g5 - - - d#5 - f5 g5'],
  ['a#', 'f5 - - - d5 - d#5 f5'],
  ['g#', 'd#5 - - - c5 - d5 d#5'],
  ['g', 'd5 - - - b4 - - .'],
  ['fm', 'g#4 - c5 - f5 - - d#5'],
  ['cm', 'd#5 - - d5 c5 - g4 -'],
  ['c#', 'g#4 - - - c#5 - f5 -'],
  ['g', 'd5 - - - - - . .'],
];

const EMBERS: Bars = [
  ['g#', 'c5 - - - . . d#5 -'],
  ['fm', 'c5 - - - . . g#4 -'],
  ['c#', 'g#4 - - - f4 - - -'],
  ['g', 'g4 - - - . . . .'],
];

const HALT: Bars = [
  ['cm', 'c5 - - g4 d#4 - g4 -'],
  ['c#', 'g#4 - - f4 c#4 - f4 -'],
  ['g', 'g4 - - f4 d4 - b3 -'],
  ['cm', 'c4 - - - - - . .'],
];

const DIRGE: Backing = {
  bass: '1 - - 1 1 - . .',
  harp: '. . 3 . 2 . 3 4',
  drums: 'k . . k . . s .',
  horns: '. . . . . . . .',
};

const BROAD: Backing = {
  bass: '1 - - - 3 - - -',
  harp: '1 3 4 3 2 3 4 3',
  drums: 'k . h . . . h .',
  horns: 'x - - - - - - -',
};

const TOLL: Backing = {
  bass: '1 - - - 1 - - -',
  harp: '4 . 3 . 2 . 3 .',
  drums: 't . . . t . . h',
  horns: 'x - - - - - - -',
};

/** A slow march under a red sky, in C minor. */
export const ashMap: Theme = {
  beatsPerMinute: 80,
  lead: 'square',
  level: 1.02,
  form: [
    { bars: TRUDGE, backing: DIRGE },
    { bars: HOPE, backing: BROAD },
    { bars: LAMENT, backing: TOLL, lead: 'triangle' },
    { bars: EMBERS, backing: BREATH, lead: 'sine' },
    { bars: [...TRUDGE.slice(0, 4), ...HALT], backing: DIRGE, isDuet: true },
  ],
};
