import { pitchOf, type Tone } from './synth';

export interface Effect {
  /** When every voice is busy, a sound takes the place of one with a lower priority. */
  priority: number;
  tones: readonly Tone[];
}

export const CROWD = 0;
export const ACTION = 1;
export const PLAYER = 2;
export const ALARM = 3;

export function sweep(
  wave: Tone['wave'],
  pitch: number,
  slide: number,
  seconds: number,
  gain: number,
  at = 0,
): Tone {
  return { wave, pitch, slide, seconds, gain, at };
}

/** Notes played `step` seconds apart, the last of which rings for `ring` seconds. */
export function run(
  wave: Tone['wave'],
  notes: string,
  step: number,
  ring: number,
  gain: number,
): Tone[] {
  return notes.split(' ').map((note, index, all) => ({
    wave,
    pitch: pitchOf(note),
    at: index * step,
    seconds: index === all.length - 1 ? ring : step * 1.5,
    gain,
    sustain: 0.45,
  }));
}

export function effect(priority: number, ...tones: Tone[]): Effect {
  return { priority, tones };
}
