// Runs in the browser: the sound test bundles it with the game's own synthesis and mixer.
import { EFFECTS, type SoundId } from '../../src/audio/effects';
import { createMixer, type Mixer } from '../../src/audio/mixer';
import { barSeconds } from '../../src/audio/score';
import { lengthOf } from '../../src/audio/synth';
import { THEMES, type ThemeId } from '../../src/audio/themes';

const SAMPLE_RATE = 24_000;
const FULL = { volume: 1, muted: false };

export type Cue = { at: number; sound: SoundId };

/** Offline time outruns the wall clock, so the renderer turns the mixer's timer by hand. */
function mixerAndTimer(context: OfflineAudioContext): [Mixer, () => void] {
  const { setInterval } = window;
  let timer = () => {};
  Object.assign(window, { setInterval: (callback: () => void) => (timer = callback) });
  const mixer = createMixer(context);
  Object.assign(window, { setInterval });
  return [mixer, timer];
}

/** Renders at full volume. `loudness` is the root mean square of the samples. */
export async function render(seconds: number, cues: Cue[], theme?: ThemeId) {
  const context = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const [mixer, timer] = mixerAndTimer(context);
  mixer.setVolumes({ music: FULL, effects: FULL });
  if (theme) mixer.playTheme(theme);
  const wholeSeconds = Array.from({ length: Math.floor(seconds) }, (_, second) => second);
  for (const moment of new Set([...wholeSeconds, ...cues.map(({ at }) => at)])) {
    void context.suspend(moment).then(() => {
      timer();
      for (const { at, sound } of cues) if (at === moment) mixer.playEffect(sound);
      return context.resume();
    });
  }
  const samples = (await context.startRendering()).getChannelData(0);
  return {
    peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    loudness: Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length),
  };
}

export function renderTheme(id: ThemeId) {
  return render(THEMES[id].bars.length * barSeconds(THEMES[id]), [], id);
}

export function renderEffect(sound: SoundId) {
  // The limiter takes a moment to open.
  return render(0.6 + lengthOf(EFFECTS[sound].tones), [{ at: 0.5, sound }]);
}
