export interface Theme {
  beatsPerMinute: number;
  lead: 'triangle' | 'square' | 'sawtooth';
  /** A chord and eight quavers of melody for each bar. `-` holds a note and `.` rests. */
  bars: readonly (readonly [chord: string, melody: string])[];
  /** For each quaver, which note of the chord is played (1 to 3, or 4 for the octave). */
  bass: string;
  harp: string;
  /** For each quaver: `k` kick, `s` snare, `h` hi-hat. */
  drums: string;
}

const menu: Theme = {
  beatsPerMinute: 100,
  lead: 'square',
  bass: '1 - - . 3 - 1 .',
  harp: '1 3 4 3 2 3 4 3',
  drums: 'k . . h k . s h',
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

const map: Theme = {
  beatsPerMinute: 92,
  lead: 'triangle',
  bass: '1 - . . 3 - . .',
  harp: '. 2 3 2 . 3 4 3',
  drums: '. . h . . . h .',
  bars: [
    ['g', 'b4 - d5 - g5 - d5 b4'],
    ['c', 'c5 - e5 - g5 - - .'],
    ['g', 'd5 - b4 d5 e5 d5 b4 g4'],
    ['d', 'a4 - - - - - . .'],
    ['em', 'g4 - b4 - e5 - d5 b4'],
    ['c', 'e5 - c5 - g4 - a4 b4'],
    ['d', 'a4 - d5 - c5 - a4 -'],
    ['g', 'g4 - - - - - . .'],
    ['c', 'e5 - - f#5 g5 - e5 -'],
    ['g', 'd5 - - - b4 - - .'],
    ['am', 'c5 - - d5 e5 - c5 -'],
    ['em', 'b4 - - - g4 - - .'],
    ['c', 'g4 a4 c5 - e5 - g5 -'],
    ['g', 'd5 - b4 - g4 - b4 -'],
    ['d', 'a4 - - b4 a4 - f#4 -'],
    ['g', 'g4 - - - . . . .'],
  ],
};

const battle: Theme = {
  beatsPerMinute: 138,
  lead: 'square',
  bass: '1 1 4 1 1 4 3 4',
  harp: '4 . 3 4 . 2 3 .',
  drums: 'k h s h k k s h',
  bars: [
    ['am', 'a4 - . a4 c5 - e5 -'],
    ['am', 'd5 c5 b4 c5 a4 - - .'],
    ['f', 'f4 - . a4 c5 - f5 -'],
    ['g', 'e5 d5 c5 d5 b4 - - .'],
    ['am', 'a4 - . a4 c5 - e5 -'],
    ['c', 'g5 - - e5 c5 - e5 -'],
    ['dm', 'f5 - e5 d5 a4 - d5 -'],
    ['e', 'e5 - - - g#4 - b4 -'],
    ['f', 'a5 - - g5 f5 - c5 -'],
    ['c', 'g5 - - f5 e5 - c5 -'],
    ['dm', 'f5 - - e5 d5 - f5 -'],
    ['am', 'e5 - c5 - a4 - - .'],
    ['f', 'a4 c5 f5 - a5 - f5 -'],
    ['g', 'b4 d5 g5 - b5 - g5 -'],
    ['e', 'g#5 - e5 - b4 - d5 -'],
    ['e', 'e5 - - - . e4 g#4 b4'],
  ],
};

const boss: Theme = {
  beatsPerMinute: 152,
  lead: 'sawtooth',
  bass: '1 1 1 4 1 1 4 3',
  harp: '4 3 2 4 3 2 4 3',
  drums: 'k h k s k k s s',
  bars: [
    ['dm', 'd4 - - d4 - - f4 e4'],
    ['d#', 'd#4 - - g4 - - a#4 -'],
    ['dm', 'a4 - - f4 - - d4 f4'],
    ['a', 'e4 - - - c#4 - a3 -'],
    ['dm', 'd5 - - d5 - - f5 e5'],
    ['d#', 'd#5 - - a#4 - - g4 -'],
    ['a#', 'f4 - a#4 - d5 - f5 -'],
    ['a', 'e5 - - - - - . .'],
    ['gm', 'g5 - f5 - d5 - a#4 -'],
    ['dm', 'f5 - e5 - d5 - a4 -'],
    ['gm', 'a#4 - d5 - g5 - a5 a#5'],
    ['a', 'a5 - - - e5 - - -'],
    ['a#', 'f5 - - d5 - - a#4 -'],
    ['d#', 'g5 - - d#5 - - a#4 -'],
    ['a', 'a4 a#4 a4 g4 a4 c#5 e5 g5'],
    ['a', 'a5 - - - . a4 e4 c#4'],
  ],
};

export const THEMES = { menu, map, battle, boss };

export type ThemeId = keyof typeof THEMES;
