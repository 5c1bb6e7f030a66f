import { chordNote, hertzOf, hornNotes, noteOf, secondVoice } from './harmony';
import { LAYERS } from './layers';
import { barSeconds, placeOf, type Backing, type Bar, type Lead, type Theme } from './notation';
import type { Tone } from './synth';

const LEAD_GAINS: Record<Lead, number> = {
  sine: 0.24,
  triangle: 0.3,
  square: 0.12,
  sawtooth: 0.15,
};
/** A dotted quaver. */
const ECHO_BARS = 3 / 16;

const DRUMS: Record<string, Tone> = {
  k: { wave: 'sine', pitch: 140, slide: 45, seconds: 0.18, gain: 0.45 },
  s: { wave: 'noise', pitch: 2200, slide: 1200, seconds: 0.14, gain: 0.24 },
  h: { wave: 'noise', pitch: 8000, seconds: 0.05, gain: 0.1 },
  t: { wave: 'triangle', pitch: 190, slide: 85, seconds: 0.24, gain: 0.34 },
  c: { wave: 'noise', pitch: 6500, slide: 4000, seconds: 1.2, gain: 0.2 },
};

/** The top layer is the same in every theme, so that a player learns what it means. */
const STRINGS = '4 . 4 3 4 . 4 3 4 . 4 3 2 . 3 .';
const WAR_DRUMS = { opening: 'c . . t . . t .', later: '. . . t . . t t' };

/** Everyone plays harder with each layer. The added parts alone would raise it by one decibel. */
const DYNAMICS = [0.76, 0.87, 1, 1.15];

/** Turns a line into tones. `play` is given each sign, and how long it is held. */
type Part = (line: string, play: (sign: string, seconds: number) => Tone[]) => Tone[];

function partLasting(secondsPerBar: number): Part {
  return (line, play) =>
    line.split(' ').flatMap((sign, step, signs) => {
      if (sign === '-' || sign === '.') return [];
      const stepSeconds = secondsPerBar / signs.length;
      const steps = [...signs.slice(step + 1), '.'].findIndex((next) => next !== '-') + 1;
      return play(sign, steps * stepSeconds).map((tone) => ({ ...tone, at: step * stepSeconds }));
    });
}

function sung(wave: Lead, note: number, seconds: number, share = 1): Tone {
  const gain = LEAD_GAINS[wave] * share;
  return { wave, pitch: hertzOf(note), seconds: seconds * 1.2, gain, sustain: 0.6 };
}

function duet(part: Part, [chord, melody]: Bar, wave: Lead): Tone[] {
  return part(melody, (name, seconds) => {
    const below = secondVoice(chord, noteOf(name));
    return below === undefined ? [] : [sung(wave, below, seconds, 0.5)];
  });
}

function bassAndHarp(part: Part, chord: string, backing: Backing): Tone[] {
  const pitch = (degree: string, octave: number): number =>
    hertzOf(chordNote(chord, Number(degree), octave));
  return [
    ...part(backing.bass, (degree, seconds) => [
      { wave: 'triangle', pitch: pitch(degree, 2), seconds, gain: 0.32, sustain: 0.6 },
    ]),
    ...part(backing.harp, (degree) => [
      { wave: 'triangle', pitch: pitch(degree, 3), seconds: 0.7, gain: 0.15 },
    ]),
  ];
}

function drums(part: Part, line: string): Tone[] {
  return part(line, (sign) => (DRUMS[sign] ? [DRUMS[sign]] : []));
}

function horns(part: Part, chord: string, line: string): Tone[] {
  return part(line, (_, seconds) =>
    hornNotes(chord).map((note) => ({
      wave: 'sawtooth',
      pitch: hertzOf(note),
      seconds: seconds * 1.1,
      gain: 0.07,
      sustain: 0.75,
    })),
  );
}

function strings(part: Part, chord: string): Tone[] {
  return part(STRINGS, (degree, seconds) => {
    const pitch = hertzOf(chordNote(chord, Number(degree), 4));
    return [{ wave: 'sawtooth', pitch, seconds: seconds * 1.3, gain: 0.12, sustain: 0.5 }];
  });
}

/** Everything that is played in one bar of a theme, up to a layer. */
export function scoreBar(theme: Theme, index: number, layer: number): Tone[] {
  const { passage, bar } = placeOf(theme, index);
  const { bars, backing, lead = theme.lead, isDuet } = passage;
  const [chord = '', melody = ''] = bars[bar] ?? [];
  const part = partLasting(barSeconds(theme));

  const tune = part(melody, (name, seconds) => [sung(lead, noteOf(name), seconds)]);
  const echo = tune.map((tone) => ({
    ...tone,
    at: (tone.at ?? 0) + barSeconds(theme) * ECHO_BARS,
    gain: tone.gain / 5,
  }));
  const tones = [...tune, ...echo, ...bassAndHarp(part, chord, backing)];
  if (isDuet) tones.push(...duet(part, [chord, melody], lead));
  if (layer >= LAYERS.drums) {
    const fill = bar === bars.length - 1 ? backing.fill : undefined;
    tones.push(...drums(part, fill ?? backing.drums));
  }
  if (layer >= LAYERS.horns) tones.push(...horns(part, chord, backing.horns));
  if (layer >= LAYERS.strings) {
    tones.push(...strings(part, chord));
    tones.push(...drums(part, bar === 0 ? WAR_DRUMS.opening : WAR_DRUMS.later));
  }
  const dynamic = DYNAMICS[layer] ?? 1;
  return tones.map((tone) => ({ ...tone, gain: tone.gain * dynamic }));
}
