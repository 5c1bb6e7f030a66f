import type { Backing, Bars, Theme } from '../notation';
import { BREATH, BUILD, HALF_TIME } from './backings';

const MENACE: Bars = [
  ['dm', 'd4 - - d4 - - f4 e4'],
  ['d#', 'd#4 - - g4 - - a#4 -'],
  ['dm', 'a4 - - f4 - - d4 f4'],
  ['a', 'e4 - - - c#4 - a3 -'],
  ['dm', 'd5 - - d5 - - f5 e5'],
  ['d#', 'd#5 - - a#4 - - g4 -'],
  ['a#', 'f4 - a#4 - d5 - f5 -'],
  ['a', 'e5 - - - - - . .'],
];

const STRUGGLE: Bars = [
  ['gm', 'g5 - f5 - d5 - a#4 -'],
  ['dm', 'f5 - e5 - d5 - a4 -'],
  ['gm', 'a#4 - d5 - g5 - a5 a#5'],
  ['a', 'a5 - - - e5 - - -'],
  ['a#', 'f5 - - d5 - - a#4 -'],
  ['d#', 'g5 - - d#5 - - a#4 -'],
  ['a', 'a4 a#4 a4 g4 a4 c#5 e5 g5'],
  ['a', 'a5 - - - . a4 e4 c#4'],
];

const LOOMING: Bars = [
  ['gm', 'g5 - - d5 - - a#4 d5'],
  ['d#', 'd#5 - - g5 - - a#5 -'],
  ['a', 'a5 - - e5 - - c#5 e5'],
  ['dm', 'd5 - - - - - . .'],
];

/** The bridge belongs to the heroes, and reaches F major before it is pulled back. */
const DEFIANCE: Bars = [
  ['a#', 'd5 - - - f5 - - d5'],
  ['c', 'e5 - - - g5 - - e5'],
  ['f', 'a5 - - g5 f5 - c5 -'],
  ['dm', 'd5 - - - - - e5 f5'],
  ['gm', 'g5 - - - a#5 - a5 g5'],
  ['dm', 'a5 - - - f5 - d5 -'],
  ['a#', 'f5 - - e5 d5 - f5 -'],
  ['a', 'e5 - - - - - . .'],
];

const CIRCLING: Bars = [
  ['dm', 'a4 - - - - - . .'],
  ['d#', 'a#4 - - - g4 - - .'],
  ['dm', 'a4 - - - f4 - - .'],
  ['d#', 'g4 - - - d#4 - - .'],
  ['gm', 'd4 - - - g4 - a#4 -'],
  ['a', 'a4 - - - - - . .'],
];

const WIND_UP: Bars = [
  ['dm', 'd4 . d4 e4 f4 - . .'],
  ['d#', 'd#4 . d#4 f4 g4 - . .'],
  ['f', 'f4 . f4 g4 a4 - . .'],
  ['gm', 'g4 . g4 a4 a#4 - d5 -'],
  ['a#', 'a#4 . a#4 c5 d5 - f5 -'],
  ['a', 'e5 - c#5 - a4 - e4 -'],
];

const POUND: Backing = {
  bass: '1 1 1 4 1 1 4 3',
  harp: '4 3 2 4 3 2 4 3',
  drums: 'k h k s k k s s',
  horns: 'x - . x - . x -',
  fill: 'k h s s t t s s',
};

const HEAVE: Backing = {
  bass: '1 - - 1 - - 3 4',
  harp: '1 2 3 4 3 2 3 4',
  drums: 'k . h k s . k h',
  horns: 'x - - - - - - -',
  fill: 'k . s s t t s s',
};

/** Something very large, in D minor. */
export const boss: Theme = {
  beatsPerMinute: 152,
  lead: 'sawtooth',
  level: 1,
  followsDanger: true,
  form: [
    { bars: MENACE, backing: POUND },
    { bars: STRUGGLE, backing: HEAVE },
    { bars: [...MENACE.slice(0, 4), ...LOOMING], backing: POUND, isDuet: true },
    { bars: DEFIANCE, backing: HALF_TIME, lead: 'square' },
    { bars: CIRCLING, backing: BREATH, lead: 'triangle' },
    { bars: WIND_UP, backing: BUILD },
    { bars: MENACE, backing: POUND, lead: 'square', isDuet: true },
    { bars: STRUGGLE, backing: POUND, isDuet: true },
  ],
};
