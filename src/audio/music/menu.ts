import type { Theme } from '../score';

export const menu: Theme = {
  beatsPerMinute: 100,
  lead: 'square',
  bass: '1 - - . 3 - 1 .',
  harp: '1 3 4 3 2 3 4 3',
  drums: 'k . . h k . s h',
  bridge: {
    bars: [8, 12],
    bass: '1 - - - 3 - - -',
    harp: '1 2 3 4 3 2 3 4',
    drums: 'k . h . . . h .',
  },
  bars: [
    ['d', 'd4 - - a4 a4 - d5 -'],
    ['g', 'b4 - - a4 g4 - b4 -'],
    ['d', 'a4 - - f#4 d4 - f#4 -'],
    ['a', 'e4 - - - - - . .'],
    ['d', 'd4 - - a4 a4 - d5 -'],
    ['g', 'e5 - - d5 b4 - d5 -'],
    ['a', 'c#5 - a4 - b4 - c#5 -'],
    ['d', 'd5 - - - - - . .'],
    ['bm', 'f#5 - - e5 d5 - b4 -'],
    ['g', 'd5 - - b4 g4 - - -'],
    ['d', 'a4 - d5 - f#5 - e5 d5'],
    ['a', 'e5 - - - - - a4 -'],
    ['g', 'g5 - - f#5 e5 - d5 -'],
    ['d', 'f#5 - - d5 a4 - - -'],
    ['a', 'b4 - c#5 - e5 - c#5 -'],
    ['d', 'd5 - - - - - . .'],
  ],
};
