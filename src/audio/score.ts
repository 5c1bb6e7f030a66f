import { pitchOf, type Tone } from './synth';

interface Backing {
  /** For each quaver, which note of the chord is played (1 to 3, or 4 for the octave). */
  bass: string;
  harp: string;
  /** For each quaver: `k` kick, `s` snare, `h` hi-hat. */
  drums: string;
}

export interface Theme extends Backing {
  beatsPerMinute: number;
  lead: keyof typeof LEAD_GAINS;
  /** A chord and eight quavers of melody for each bar. `-` holds a note and `.` rests. */
  bars: readonly (readonly [chord: string, melody: string])[];
  /** The contrasting section has its own backing. Bars count from 0, and `until` is left out. */
  bridge: Backing & { bars: readonly [from: number, until: number] };
}

const QUAVERS_PER_BAR = 8;
const LEAD_GAINS = { sine: 0.24, triangle: 0.3, square: 0.12, sawtooth: 0.15 };

const DRUMS: Record<string, Tone> = {
  k: { wave: 'sine', pitch: 140, slide: 45, seconds: 0.18, gain: 0.45 },
  s: { wave: 'noise', pitch: 2200, slide: 1200, seconds: 0.14, gain: 0.24 },
  h: { wave: 'noise', pitch: 8000, seconds: 0.05, gain: 0.1 },
};

export function barSeconds(theme: Theme): number {
  return (QUAVERS_PER_BAR / 2) * (60 / theme.beatsPerMinute);
}

/** The pitch of a chord's root, third, fifth or octave. A chord is written like `d` or `f#m`. */
function chordPitch(chord: string, degree: string, octave: number): number {
  const third = chord.endsWith('m') ? 3 : 4;
  const semitones = [0, third, 7, 12][Number(degree) - 1] ?? 0;
  return pitchOf(chord.replace('m', '') + octave) * 2 ** (semitones / 12);
}

/** Everything that is played in one bar of a theme, which loops for ever. */
export function scoreBar(theme: Theme, index: number): Tone[] {
  const bar = index % theme.bars.length;
  const [chord = '', melody = ''] = theme.bars[bar] ?? [];
  const [from, until] = theme.bridge.bars;
  const backing = bar >= from && bar < until ? theme.bridge : theme;
  const quaver = barSeconds(theme) / QUAVERS_PER_BAR;

  function part(line: string, play: (sign: string, seconds: number) => Tone | undefined): Tone[] {
    return line.split(' ').flatMap((sign, step, signs) => {
      if (sign === '-' || sign === '.') return [];
      const quavers = [...signs.slice(step + 1), '.'].findIndex((next) => next !== '-') + 1;
      const tone = play(sign, quavers * quaver);
      return tone ? [{ ...tone, at: step * quaver }] : [];
    });
  }

  const lead = part(melody, (note, seconds) => ({
    wave: theme.lead,
    pitch: pitchOf(note),
    seconds: seconds * 1.2,
    gain: LEAD_GAINS[theme.lead],
    sustain: 0.6,
  }));
  const echo = lead.map((tone) => ({
    ...tone,
    at: (tone.at ?? 0) + quaver * 1.5,
    gain: tone.gain / 5,
  }));
  const bass = part(backing.bass, (degree, seconds) => ({
    wave: 'triangle',
    pitch: chordPitch(chord, degree, 2),
    seconds,
    gain: 0.32,
    sustain: 0.6,
  }));
  const harp = part(backing.harp, (degree) => ({
    wave: 'triangle',
    pitch: chordPitch(chord, degree, 3),
    seconds: 0.7,
    gain: 0.15,
  }));
  return [...lead, ...echo, ...bass, ...harp, ...part(backing.drums, (drum) => DRUMS[drum])];
}
