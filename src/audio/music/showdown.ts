import type { Backing, Bars, Theme } from '../notation';
import { BREATH, BUILD, HALF_TIME } from './backings';

/** A taunt and its answer. The G major chord is what gives it its swagger. */
const STARE: Bars = [
  ['dm', 'a4 d5 a4 d5 a4 - - -'],
  ['g', '. . b4 - d5 - g4 -'],
  ['dm', 'a4 d5 a4 d5 f5 - - -'],
  ['c', '. . e5 - g5 - c5 -'],
];

const STEP_IN: Bars = [
  ['a#', 'd5 - - f5 - - d5 a#4'],
  ['f', 'c5 - - f5 - - a5 -'],
  ['gm', 'g5 - f5 d5 a#4 - d5 -'],
  ['a', 'c#5 - - - e5 - . .'],
];

const TOUCH: Bars = [
  ['a#', 'f5 - - a#5 - - f5 d5'],
  ['gm', 'g5 - - d5 - - a#4 d5'],
  ['a', 'e5 - g5 - e5 - d5 c#5'],
  ['dm', 'd5 - - - - - . .'],
];

const CROSSED_BLADES: Bars = [
  ['gm', 'd5 . d5 g5 - f5 d5 .'],
  ['c', 'c5 . c5 g5 - f5 e5 .'],
  ['f', 'c5 . c5 f5 - e5 c5 .'],
  ['a#', 'a#4 . a#4 f5 - e5 d5 .'],
  ['gm', 'a#4 - d5 - g5 - a5 a#5'],
  ['dm', 'a5 - - f5 d5 - f5 -'],
  ['e', 'e5 - - b4 g#4 - b4 d5'],
  ['a', 'c#5 - - - a4 - . .'],
];

/** The bridge, in F major. */
const ONE_HERO: Bars = [
  ['f', 'a4 - - c5 f5 - - -'],
  ['c', 'e5 - - d5 c5 - g4 -'],
  ['dm', 'a4 - - d5 f5 - - g5'],
  ['am', 'a5 - - - e5 - - .'],
  ['a#', 'f5 - - g5 a#5 - - -'],
  ['f', 'a5 - - g5 f5 - c5 -'],
  ['gm', 'd5 - - f5 g5 - d5 -'],
  ['a', 'e5 - - - - - . .'],
];

const HELD_BREATH: Bars = [
  ['dm', 'a4 d5 a4 - . . . .'],
  ['a#', 'a#4 d5 a#4 - . . . .'],
  ['gm', 'g4 d5 g4 - . . . .'],
  ['a', 'a4 - - - - - . .'],
];

const DRAW: Bars = [
  ['dm', 'd4 f4 a4 . f4 a4 d5 .'],
  ['c', 'e4 g4 c5 . g4 c5 e5 .'],
  ['a#', 'f4 a#4 d5 . a#4 d5 f5 .'],
  ['a', 'e5 - c#5 - e5 - g5 -'],
];

const STALK: Backing = {
  bass: '1 - . 1 . . 3 4',
  harp: '. . 4 . . 3 . 2',
  drums: 't . h t s . h h',
  horns: 'x - - . . . x .',
  fill: 't . h t s s t t',
};

const FENCE: Backing = {
  bass: '1 . 4 1 . 1 3 .',
  harp: '4 3 . 4 2 . 3 4',
  drums: 'k h s k h k s h',
  horns: 'x . . x - . . .',
  fill: 'k h s k s s t t',
};

/** Two rivals circling. It is in the bosses' D minor, since it cuts in on their themes. */
export const showdown: Theme = {
  beatsPerMinute: 126,
  lead: 'square',
  level: 1.11,
  followsDanger: true,
  form: [
    { bars: [...STARE, ...STEP_IN], backing: STALK },
    { bars: [...STARE, ...TOUCH], backing: FENCE, isDuet: true },
    { bars: CROSSED_BLADES, backing: FENCE, lead: 'sawtooth' },
    { bars: ONE_HERO, backing: HALF_TIME, lead: 'triangle' },
    { bars: HELD_BREATH, backing: BREATH, lead: 'sine' },
    { bars: DRAW, backing: BUILD },
    { bars: [...STARE, ...STEP_IN], backing: FENCE, lead: 'sawtooth', isDuet: true },
    { bars: TOUCH, backing: STALK },
  ],
};
