import type { Backing, Bars, Theme } from '../notation';

const FOOTFALLS: Bars = [
  ['dm', 'd4 - - d4 - - f4 e4'],
  ['d#', 'd#4 - - g4 - - a#4 -'],
  ['a', 'a4 - - - - - - .'],
];

const THROES: Bars = [['g', 'g4 - b4 - d5 - f5 -']];

const TRIUMPH: Bars = [
  ['c', 'c5 - - g5 g5 - c6 -'],
  ['c', 'c6 - - - - - . .'],
];

const STOMP: Backing = {
  bass: '1 - - 1 - - 1 -',
  harp: '. . . . . . . .',
  drums: 'c . . t . . t t',
  horns: 'x - - x - - x -',
  fill: 'c t t t t t s s',
};

const ROLL: Backing = {
  bass: '1 1 1 1 1 1 1 1',
  harp: '. . . . . . . .',
  drums: 't t t t t t s s',
  horns: 'x - - - - - - -',
};

const FLOURISH: Backing = {
  bass: '1 - - - - - - -',
  harp: '1 2 3 4 . . . .',
  drums: 'c . . t t . k .',
  horns: 'x - - - - - - -',
  fill: 'c . . . . . . .',
};

/** The first notes of the boss's theme, left hanging on the chord that leads into it. */
export const bossEntered: Theme = {
  beatsPerMinute: 160,
  lead: 'sawtooth',
  level: 1.3,
  form: [{ bars: FOOTFALLS, backing: STOMP, isDuet: true }],
};

/** A bar of throes, and at the burst the title's call, in the victory jingle's C major. */
export const bossFell: Theme = {
  beatsPerMinute: 150,
  lead: 'square',
  level: 1.3,
  form: [
    { bars: THROES, backing: ROLL },
    { bars: TRIUMPH, backing: FLOURISH, isDuet: true },
  ],
};
