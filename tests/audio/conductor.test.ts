import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createConductor } from '../../src/audio/conductor';
import { LAYERS, nextIntensity, openingIntensity } from '../../src/audio/layers';
import { barSeconds } from '../../src/audio/notation';
import { scoreBar } from '../../src/audio/score';
import type { Tone } from '../../src/audio/synth';
import { STINGERS, THEMES } from '../../src/audio/themes';

function layersThrough(opening: number, dangers: number[]): number[] {
  let intensity = openingIntensity(opening);
  return dangers.map((danger) => (intensity = nextIntensity(intensity, danger)).layer);
}

describe('layers', () => {
  it('come in one to a bar', () => {
    expect(layersThrough(0, [0, 100, 100, 100, 100])).toEqual([0, 1, 2, 3, 3]);
  });

  it('stay while the danger wavers round a threshold, or dips for a moment', () => {
    expect(new Set(layersThrough(40, [39, 41, 32, 30, 35, 31, 0, 0, 0, 40, 0])).size).toBe(1);
  });

  it('leave one at a time, each after four quiet bars', () => {
    expect(layersThrough(100, Array<number>(8).fill(0))).toEqual([3, 3, 3, 2, 2, 2, 2, 1]);
  });
});

describe('the conductor', () => {
  class SilentGain {
    gain = { setTargetAtTime: vi.fn() };
    connect = vi.fn();
  }
  beforeEach(() => void vi.useFakeTimers().stubGlobal('GainNode', SilentGain));
  afterEach(() => void vi.useRealTimers().unstubAllGlobals());

  function rehearsal() {
    const context = { currentTime: 0 };
    const bars: { start: number; output: AudioNode; tones: Tone[] }[] = [];
    const conductor = createConductor({ context } as AudioNode, (tone, output, start) => {
      const last = bars.at(-1);
      if (last?.start === start && last.output === output) last.tones.push(tone);
      else bars.push({ start, output, tones: [tone] });
    });
    function playUntil(barsScheduled: number): void {
      while (bars.length < barsScheduled) {
        context.currentTime += 0.4;
        vi.advanceTimersByTime(400);
      }
    }
    return { ...conductor, context, bars, playUntil };
  }

  it('changes layer on a bar line, without losing its place', () => {
    const { setDanger, playTheme, playUntil, bars } = rehearsal();
    setDanger(0);
    playTheme(THEMES.boss);
    setDanger(100);
    playUntil(4);
    expect(bars.map(({ tones }) => tones)).toEqual(
      [0, 1, 2, 3].map((bar) => scoreBar(THEMES.boss, bar, bar)),
    );
    expect(bars[3]!.start - bars[0]!.start).toBeCloseTo(3 * barSeconds(THEMES.boss));
  });

  it("plays a map's theme as written, whatever the danger", () => {
    const { setDanger, playTheme, bars } = rehearsal();
    setDanger(100);
    playTheme(THEMES.ashMap);
    expect(bars[0]!.tones).toEqual(scoreBar(THEMES.ashMap, 0, LAYERS.horns));
  });

  it('goes back to the passage that a theme was left in', () => {
    const { playTheme, playUntil, bars } = rehearsal();
    playTheme(THEMES.boss);
    playUntil(11);
    playTheme(THEMES.showdown);
    playTheme(THEMES.boss);
    expect(bars.at(-1)!.tones).toEqual(scoreBar(THEMES.boss, 8, LAYERS.horns));
  });

  it('holds any theme back until a stinger has ended', () => {
    const { playTheme, playStinger, playUntil, bars } = rehearsal();
    playStinger(STINGERS.bossEntered);
    playTheme(THEMES.boss);
    playUntil(4);
    expect(bars.map(({ start }) => start)).toEqual([0, 1.5, 3, 4.5]);
    expect(bars[3]!.tones).toEqual(scoreBar(THEMES.boss, 0, LAYERS.horns));
  });

  it('schedules nothing in silence', () => {
    const { playTheme, context, bars } = rehearsal();
    playTheme(THEMES.boss);
    playTheme(null);
    context.currentTime = 10;
    vi.advanceTimersByTime(10_000);
    expect(bars).toHaveLength(1);
  });
});
