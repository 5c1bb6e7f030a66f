import { describe, expect, it } from 'vitest';
import { hornNotes, isInChord, noteOf, secondVoice } from '../../src/audio/harmony';
import { LAYERS } from '../../src/audio/layers';
import { barCount, barSeconds, type Theme } from '../../src/audio/notation';
import { scoreBar } from '../../src/audio/score';
import { pitchOf } from '../../src/audio/synth';
import { STINGERS, THEMES } from '../../src/audio/themes';
import { BOSS_ENTRANCE_MS, BOSS_THROES_MS } from '../../src/play/battle/bossSceneTimes';

const PIECES = { ...THEMES, ...STINGERS };

/** A note outside its chord must be one of these. */
const KEYS: Record<keyof typeof PIECES, string> = {
  menu: 'd e f# g a b c#',
  forestMap: 'g a b c d e f#',
  forestBattle: 'a b c d e f g g#',
  frostMap: 'e f# g a b c d',
  frostBattle: 'b c# d e f# g a a#',
  ashMap: 'c d d# f g g# a#',
  ashBattle: 'e f g a b c d',
  boss: 'd e f g a a# c',
  finale: 'd d# e f f# g a a# c',
  showdown: 'd e f g a a# c',
  bossEntered: 'd e f g a a# c',
  bossFell: 'c d e f g a b',
};

function notesOf({ form }: Theme) {
  return form
    .flatMap(({ bars }) => bars)
    .flatMap(([chord, melody]) =>
      melody.split(' ').flatMap((name, step, signs) => {
        if (name === '-' || name === '.') return [];
        const isLong = signs[step + 1] === '-' && signs[step + 2] === '-';
        return [{ chord, melody, name, note: noteOf(name), isStressed: step === 0 || isLong }];
      }),
    );
}

function barsOf(theme: Theme, layer: number) {
  return Array.from({ length: barCount(theme) }, (_, bar) => scoreBar(theme, bar, layer));
}

describe.each(Object.keys(PIECES) as (keyof typeof PIECES)[])('%s', (id) => {
  const theme = PIECES[id];
  const notes = notesOf(theme);

  it('has full bars, of signs that each part can play', () => {
    const barOf = (sign: string) => new RegExp(`^(${sign}|\\.)( (${sign}|[-.])){7}$`);
    for (const { bars, backing } of theme.form) {
      for (const [, melody] of bars) expect(melody).toMatch(barOf('[a-g]#?\\d'));
      for (const line of [backing.bass, backing.harp]) expect(line).toMatch(barOf('[1-4]'));
      for (const line of [backing.drums, backing.fill ?? backing.drums]) {
        expect(line).toMatch(barOf('[kshtc]'));
      }
      expect(backing.horns).toMatch(barOf('x'));
    }
  });

  it('keeps to its chords and its key', () => {
    const key = KEYS[id].split(' ');
    const strays = notes.filter(
      ({ chord, name, note }) => !isInChord(chord, note) && !key.includes(name.slice(0, -1)),
    );
    expect(strays).toEqual([]);
  });

  it('resolves every stressed dissonance by a step', () => {
    const unresolved = notes.filter(({ chord, note, isStressed }, index) => {
      if (!isStressed || isInChord(chord, note)) return false;
      const next = notes[index + 1]!.note;
      return Math.abs(next - note) > 2 || !isInChord(chord, next);
    });
    expect(unresolved).toEqual([]);
  });

  it('keeps its tune in range, with no leap over an octave inside a bar', () => {
    expect(notes.filter(({ note }) => note < noteOf('a3') || note > noteOf('e6'))).toEqual([]);
    const leaps = notes.filter(({ melody, note }, index) => {
      const next = notes[index + 1];
      return next?.melody === melody && Math.abs(next.note - note) > 12;
    });
    expect(leaps).toEqual([]);
  });

  it('asks for few tones in a bar, all of them audible', () => {
    const bars = barsOf(theme, LAYERS.strings);
    expect(Math.max(...bars.map((tones) => tones.length))).toBeLessThanOrEqual(80);
    expect(bars.flat().filter(({ pitch }) => !(pitch > 40 && pitch < 12_000))).toEqual([]);
  });
});

describe.each(Object.entries(THEMES))('the form of %s', (_, theme) => {
  it('lasts 90 seconds or more, and then loops', () => {
    expect(barCount(theme) * barSeconds(theme)).toBeGreaterThanOrEqual(90);
    expect(scoreBar(theme, barCount(theme), LAYERS.calm)).toEqual(scoreBar(theme, 0, LAYERS.calm));
  });

  it('never plays a passage the same way twice, and is mostly new bars', () => {
    expect(new Set(theme.form.map((each) => JSON.stringify(each))).size).toBe(theme.form.length);
    const different = new Set(theme.form.flatMap(({ bars }) => bars.map(String)));
    expect(different.size / barCount(theme)).toBeGreaterThan(0.6);
  });
});

it('is in concert pitch', () => {
  expect(['a4', 'a5', 'c4'].map(pitchOf).map(Math.round)).toEqual([440, 880, 262]);
});

it('holds a note through the dashes after it', () => {
  const passage = { ...THEMES.menu.form[0]!, bars: [['c', 'c5 - - - e5 . . .'] as const] };
  const theme = { ...THEMES.menu, form: [passage] };
  const [held, short] = scoreBar(theme, 0, LAYERS.calm);
  expect(held!.seconds).toBeCloseTo(short!.seconds * 4);
  expect(short!.at).toBeCloseTo(barSeconds(theme) / 2);
});

it('adds each layer to those below, and takes nothing away', () => {
  const layers = Object.values(LAYERS).map((layer) =>
    scoreBar(THEMES.boss, 0, layer).map(({ wave, pitch, at }) => ({ wave, pitch, at })),
  );
  for (const [below, tones] of layers.slice(1).entries()) {
    expect(tones).toEqual(expect.arrayContaining(layers[below]!));
    expect(tones.length).toBeGreaterThan(layers[below]!.length);
  }
});

it('leads the inner voices by the shortest way', () => {
  expect(hornNotes('am')).toEqual(['a3', 'c4', 'e3'].map(noteOf));
  expect(hornNotes('f')).toEqual(['f3', 'a3', 'c4'].map(noteOf));
  const below = ['c5', 'd5', 'e5', 'g5'].map((name) => secondVoice('c', noteOf(name)));
  expect(below).toEqual([noteOf('e4'), undefined, noteOf('c5'), noteOf('e5')]);
});

it("times the stingers to a boss's scenes", () => {
  const { bossEntered, bossFell } = STINGERS;
  expect(barCount(bossEntered) * barSeconds(bossEntered) * 1000).toBeCloseTo(BOSS_ENTRANCE_MS);
  expect(barSeconds(bossFell) * 1000).toBeCloseTo(BOSS_THROES_MS);
});
