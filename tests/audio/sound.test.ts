import { describe, expect, it, vi } from 'vitest';
import { EFFECTS, type SoundId } from '../../src/audio/effects';
import { barSeconds, scoreBar } from '../../src/audio/score';
import { playSound, wakeSound } from '../../src/audio/sound';
import { pitchOf } from '../../src/audio/synth';
import { THEMES } from '../../src/audio/themes';
import { VOICE_LIMIT, createVoices } from '../../src/audio/voices';

function voice(id: SoundId, start: number) {
  return { id, priority: EFFECTS[id].priority, start, end: start + 5, silence: vi.fn() };
}

describe('voices', () => {
  it('let a warning through a crowd, in the place of its oldest hit', () => {
    const admit = createVoices();
    const crowd = Array.from({ length: VOICE_LIMIT }, (_, index) => voice('hit', index / 10));
    expect(crowd.every(admit)).toBe(true);
    expect(admit(voice('shoot', 2))).toBe(false);
    expect(admit(voice('warning', 2))).toBe(true);
    expect(crowd.filter(({ silence }) => silence.mock.calls.length > 0)).toEqual([crowd[0]]);
    expect(admit(voice('shoot', 9))).toBe(true);
  });

  it('play a sound once when it is asked for twice at a time', () => {
    expect([voice('hit', 0), voice('hit', 0.01)].map(createVoices())).toEqual([true, false]);
  });
});

describe('music', () => {
  it('is in concert pitch', () => {
    expect(['a4', 'a5', 'c4'].map(pitchOf).map(Math.round)).toEqual([440, 880, 262]);
  });

  it.each(Object.entries(THEMES))('%s has full bars of audible notes, and loops', (_, theme) => {
    const backing = [theme, theme.bridge].flatMap(({ bass, harp, drums }) => [bass, harp, drums]);
    const lines = [...backing, ...theme.bars.map(([, melody]) => melody)];
    expect(lines.filter((line) => line.split(' ').length !== 8)).toEqual([]);
    const tones = theme.bars.flatMap((_, bar) => scoreBar(theme, bar));
    expect(tones.filter(({ pitch }) => !(pitch > 40 && pitch < 12_000))).toEqual([]);
    expect(scoreBar(theme, theme.bars.length)).toEqual(scoreBar(theme, 0));
  });

  it('changes its backing for the bridge, and back again', () => {
    const bars = Array.from({ length: 3 }, () => ['c', 'c5 - - - e5 . . .'] as const);
    const theme = {
      ...THEMES.finale,
      bars,
      bridge: { ...THEMES.finale.bridge, bars: [1, 2] as const },
    };
    expect(scoreBar(theme, 1)).not.toEqual(scoreBar(theme, 0));
    expect(scoreBar(theme, 2)).toEqual(scoreBar(theme, 0));
  });

  it('holds a note through the dashes after it', () => {
    const theme = { ...THEMES.forestMap, bars: [['c', 'c5 - - - e5 . . .'] as const] };
    const [held, short] = scoreBar(theme, 0);
    expect(held!.seconds).toBeCloseTo(short!.seconds * 4);
    expect(short!.at).toBeCloseTo(barSeconds(theme) / 2);
  });
});

it('plays on in silence where there is no AudioContext', () => {
  expect(() => [wakeSound(), playSound('click')]).not.toThrow();
});
