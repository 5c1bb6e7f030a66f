// How music is written down. A line is one bar of evenly spaced signs: `-` holds and `.` rests.

export type Lead = 'sine' | 'triangle' | 'square' | 'sawtooth';

/** A chord such as `d` or `f#m`, and eight quavers of melody. */
export type Bar = readonly [chord: string, melody: string];

export type Bars = readonly Bar[];

export interface Backing {
  /** Which note of the chord is played: 1 to 3, or 4 for the octave. */
  bass: string;
  harp: string;
  /** `k` kick, `s` snare, `h` hi-hat, `t` tom, `c` cymbal. */
  drums: string;
  /** `x` is the whole chord. */
  horns: string;
  /** What the drums play in a passage's last bar. */
  fill?: string;
}

export interface Passage {
  bars: Bars;
  backing: Backing;
  /** Takes the tune from the theme's own lead. */
  lead?: Lead;
  /** A second voice follows the tune, a third or a sixth below. */
  isDuet?: boolean;
}

export interface Theme {
  beatsPerMinute: number;
  lead: Lead;
  /** The gain that makes it as loud as the others. */
  level: number;
  followsDanger?: boolean;
  form: readonly Passage[];
}

const BEATS_PER_BAR = 4;

export function barSeconds(theme: Theme): number {
  return BEATS_PER_BAR * (60 / theme.beatsPerMinute);
}

export function barCount(theme: Theme): number {
  return theme.form.reduce((sum, { bars }) => sum + bars.length, 0);
}

/** The passage that a bar falls in, and how far into it. A theme loops for ever. */
export function placeOf(theme: Theme, index: number): { passage: Passage; bar: number } {
  let bar = index % barCount(theme);
  for (const passage of theme.form) {
    if (bar < passage.bars.length) return { passage, bar };
    bar -= passage.bars.length;
  }
  throw new Error('A theme has no bars');
}
