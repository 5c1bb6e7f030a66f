import { describe, expect, it, vi } from 'vitest';
import { EFFECTS, type SoundId } from '../../src/audio/effects';
import { playSound, wakeSound } from '../../src/audio/sound';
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

it('plays on in silence where there is no AudioContext', () => {
  expect(() => [wakeSound(), playSound('click')]).not.toThrow();
});
