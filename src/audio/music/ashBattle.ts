import type { Backing, Bars, Theme } from '../notation';
import { BREATH, BUILD } from './backings';

const GALLOP: Bars = [
  ['em', 'e4 - e4 f4 g4 - b4 -'],
  ['f', 'c5 - b4 a4 f4 - a4 -'],
  ['em', 'b4 - g4 b4 e5 - b4 g4'],
  ['f', 'a4 g4 f4 - - - . .'],
  ['em', 'e5 - e5 f5 g5 - e5 -'],
  ['dm', 'f5 - e5 d5 a4 - d5 -'],
  ['f', 'c5 - a4 c5 f5 - e5 d5'],
  ['e', 'e5 - - - b4 - g#4 -'],
];

const DESCENT: Bars = [
  ['am', 'a4 - - - e5 - - -'],
  ['g', 'd5 - - c5 b4 - g4 -'],
  ['f', 'a4 - - - f5 - - -'],
  ['e', 'e5 - - d5 b4 - g#4 -'],
  ['am', 'c5 - - - a5 - - -'],
  ['g', 'g5 - - f5 d5 - b4 -'],
  ['f', 'c5 - f5 - a5 - f5 -'],
  ['e', 'g#5 - - - e5 - - .'],
];

const REIN_IN: Bars = [
  ['em', 'g5 - g5 f5 e5 - b4 -'],
  ['f', 'f5 - f5 e5 c5 - a4 -'],
  ['dm', 'd5 c5 a4 f4 a4 - f4 -'],
  ['e', 'e4 - - - . e4 f4 d4'],
];

/** The bridge: hammer blows, round the circle of fifths. */
const FORGE: Bars = [
  ['am', 'a4 . a4 . c5 b4 a4 .'],
  ['dm', 'd5 . d5 . f5 e5 d5 .'],
  ['g', 'b4 . b4 . d5 c5 b4 .'],
  ['c', 'e5 - - - g5 - - .'],
  ['f', 'a5 . a5 . f5 g5 a5 .'],
  ['dm', 'f5 . f5 . d5 e5 f5 .'],
  ['f', 'c5 - a4 - f5 - - -'],
  ['e', 'e5 - - - - - . .'],
];

const SMOKE: Bars = [
  ['am', 'c5 - - - - - b4 a4'],
  ['em', 'b4 - - - - - . .'],
  ['f', 'a4 - - - - - g4 f4'],
  ['em', 'e4 - - - - - . .'],
];

const KINDLING: Bars = [
  ['em', 'e4 f4 e4 . g4 - . .'],
  ['f', 'f4 g4 f4 . a4 - . .'],
  ['g', 'g4 a4 g4 . b4 - d5 -'],
  ['f', 'c5 - a4 - c5 a4 g4 f4'],
];

const BLAZE: Bars = [
  ['dm', 'a5 - - f5 d5 - f5 -'],
  ['c', 'g5 - - e5 c5 - e5 -'],
  ['f', 'f5 - a5 - c6 - a5 f5'],
  ['e', 'e5 - - - b4 - . .'],
];

const HOOVES: Backing = {
  bass: '1 . 1 1 1 . 1 4',
  harp: '. 3 . 4 . 3 2 3',
  drums: 'k . k k s . k s',
  horns: 'x - . . x . x .',
  fill: 'k . k k s s t t',
};

const SWEEP: Backing = {
  bass: '1 - - 1 - - 3 -',
  harp: '1 2 3 4 1 2 3 4',
  drums: 'k . h . s . h k',
  horns: 'x - - - - - - -',
  fill: 'k . h . s s t t',
};

const ANVIL: Backing = {
  bass: '1 . 1 . 3 - 1 .',
  harp: '. 4 . 4 . 3 . 3',
  drums: 't h t h s . h h',
  horns: 'x . x . x - - .',
};

/** A gallop on E that leans on the semitone above its key. */
export const ashBattle: Theme = {
  beatsPerMinute: 144,
  lead: 'sawtooth',
  level: 1.1,
  followsDanger: true,
  form: [
    { bars: GALLOP, backing: HOOVES },
    { bars: DESCENT, backing: SWEEP },
    { bars: [...GALLOP.slice(0, 4), ...REIN_IN], backing: HOOVES, isDuet: true },
    { bars: FORGE, backing: ANVIL, lead: 'square' },
    { bars: SMOKE, backing: BREATH, lead: 'triangle' },
    { bars: KINDLING, backing: BUILD },
    { bars: GALLOP, backing: HOOVES, isDuet: true },
    { bars: [...DESCENT.slice(0, 4), ...BLAZE], backing: SWEEP, lead: 'square', isDuet: true },
  ],
};
