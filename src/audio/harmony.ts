import { pitchOf } from './synth';

// Notes here are numbers: semitones above the lowest C.

const LOWEST_C = pitchOf('c0');
const OCTAVE = 12;
const THIRDS_AND_SIXTHS = [3, 4, 8, 9];
const LOWEST_HORN = noteOf('e3');

export function noteOf(name: string): number {
  return Math.round(OCTAVE * Math.log2(pitchOf(name) / LOWEST_C));
}

export function hertzOf(note: number): number {
  return LOWEST_C * 2 ** (note / OCTAVE);
}

/** A chord's root, third, fifth or octave, by a degree from 1 to 4. */
export function chordNote(chord: string, degree: number, octave: number): number {
  const third = chord.endsWith('m') ? 3 : 4;
  return noteOf(chord.replace('m', '') + octave) + ([0, third, 7, OCTAVE][degree - 1] ?? 0);
}

/** Every chord is folded into one octave, so shared notes stay put and the rest move little. */
export function hornNotes(chord: string): number[] {
  return [1, 2, 3].map(
    (degree) => LOWEST_HORN + ((chordNote(chord, degree, 4) - LOWEST_HORN) % OCTAVE),
  );
}

export function isInChord(chord: string, note: number): boolean {
  return hornNotes(chord).some((other) => (other - note) % OCTAVE === 0);
}

/** The chord's note a third or a sixth below. A passing note is left to pass alone. */
export function secondVoice(chord: string, note: number): number | undefined {
  if (!isInChord(chord, note)) return undefined;
  return THIRDS_AND_SIXTHS.map((gap) => note - gap).find((below) => isInChord(chord, below));
}
