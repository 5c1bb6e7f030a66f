import type { Backing, Bars, Theme } from '../notation';
import { BREATH, BUILD, HALF_TIME } from './backings';

const AMBUSH: Bars = [
  ['am', 'a4 - . a4 c5 - e5 -'],
  ['am', 'd5 c5 b4 c5 a4 - - .'],
  ['f', 'f4 - . a4 c5 - f5 -'],
  ['g', 'e5 d5 c5 d5 b4 - - .'],
  ['am', 'a4 - . a4 c5 - e5 -'],
  ['c', 'g5 - - e5 c5 - e5 -'],
  ['dm', 'f5 - e5 d5 a4 - d5 -'],
  ['e', 'e5 - - - g#4 - b4 -'],
];

const RALLY: Bars = [
  ['f', 'a5 - - g5 f5 - c5 -'],
  ['c', 'g5 - - f5 e5 - c5 -'],
  ['dm', 'f5 - - e5 d5 - f5 -'],
  ['am', 'e5 - c5 - a4 - - .'],
  ['f', 'a4 c5 f5 - a5 - f5 -'],
  ['g', 'b4 d5 g5 - b5 - g5 -'],
  ['e', 'g#5 - e5 - b4 - d5 -'],
  ['e', 'e5 - - - . e4 g#4 b4'],
];

/** A second ending for the ambush, which this time comes home. */
const RIPOSTE: Bars = [
  ['dm', 'd5 - . d5 f5 - a5 -'],
  ['am', 'a5 g5 e5 d5 c5 - a4 -'],
  ['e', 'b4 - e5 - d5 - b4 g#4'],
  ['am', 'a4 - - - . a4 b4 c5'],
];

/** The bridge, in C major and at half the pace. */
const OPEN_ROAD: Bars = [
  ['c', 'e5 - - - g5 - - e5'],
  ['g', 'd5 - - - - - b4 d5'],
  ['am', 'c5 - - - e5 - - c5'],
  ['em', 'b4 - - - - - g4 b4'],
  ['f', 'a4 - c5 - f5 - g5 a5'],
  ['c', 'g5 - - - e5 - c5 -'],
  ['dm', 'd5 - f5 - a5 - g5 f5'],
  ['g', 'g5 - - - - - . .'],
];

const HUSH: Bars = [
  ['am', 'e5 - - - - - . .'],
  ['f', 'c5 - - - a4 - - .'],
  ['dm', 'd5 - - - - - f5 -'],
  ['e', 'e5 - - - b4 - - .'],
];

const MUSTER: Bars = [
  ['f', 'f4 . f4 g4 a4 - . .'],
  ['g', 'g4 . g4 a4 b4 - . .'],
  ['dm', 'a4 . a4 c5 d5 - f5 -'],
  ['e', 'e5 - d5 - b4 - g#4 -'],
];

const LAST_PUSH: Bars = [
  ['dm', 'a5 - - g5 f5 - d5 -'],
  ['am', 'e5 - a5 - c6 - b5 a5'],
  ['e', 'b5 - - a5 g#5 - e5 -'],
  ['am', 'a5 - - - e5 c5 b4 g#4'],
];

const DRIVE: Backing = {
  bass: '1 1 4 1 1 4 3 4',
  harp: '4 . 3 4 . 2 3 .',
  drums: 'k h s h k k s h',
  horns: 'x - . x - . x -',
  fill: 'k h s h s s t t',
};

const SOAR: Backing = {
  bass: '1 - - 1 3 - 4 -',
  harp: '1 2 3 4 1 2 3 4',
  drums: 'k . h k s . h .',
  horns: 'x - - - - - - -',
  fill: 'k . h k s s t t',
};

/** A running fight, in A minor. */
export const forestBattle: Theme = {
  beatsPerMinute: 138,
  lead: 'square',
  level: 1,
  followsDanger: true,
  form: [
    { bars: AMBUSH, backing: DRIVE },
    { bars: [...AMBUSH.slice(0, 4), ...RIPOSTE], backing: DRIVE, isDuet: true },
    { bars: RALLY, backing: SOAR },
    { bars: OPEN_ROAD, backing: HALF_TIME, lead: 'triangle' },
    { bars: HUSH, backing: BREATH, lead: 'sine' },
    { bars: MUSTER, backing: BUILD },
    { bars: AMBUSH, backing: DRIVE, lead: 'sawtooth' },
    { bars: [...RALLY.slice(0, 4), ...LAST_PUSH], backing: SOAR, isDuet: true },
  ],
};
