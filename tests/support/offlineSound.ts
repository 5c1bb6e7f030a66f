// Runs in the browser: the sound test bundles it with the game's own synthesis and mixer.
import { EFFECTS, type SoundId } from '../../src/audio/effects';
import { createMixer, type Mixer } from '../../src/audio/mixer';
import { barCount, barSeconds } from '../../src/audio/notation';
import { lengthOf } from '../../src/audio/synth';
import { STINGERS, THEMES, type ThemeId } from '../../src/audio/themes';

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
async function record(seconds: number, cues: Cue[], begin: (mixer: Mixer) => void) {
  const context = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const [mixer, timer] = mixerAndTimer(context);
  mixer.setVolumes({ music: FULL, effects: FULL });
  begin(mixer);
  const wholeSeconds = Array.from({ length: Math.floor(seconds) }, (_, second) => second);
  for (const moment of new Set([...wholeSeconds, ...cues.map(({ at }) => at)])) {
    void context.suspend(moment).then(() => {
      timer();
      for (const { at, sound } of cues) if (at === moment) mixer.playEffect(sound);
      return context.resume();
    });
  }
  const samples = (await context.startRendering()).getChannelData(0);
  let peak = 0;
  let energy = 0;
  for (const sample of samples) {
    peak = Math.max(peak, Math.abs(sample));
    energy += sample * sample;
  }
  return { peak, loudness: Math.sqrt(energy / samples.length) };
}

/** Effects, over a theme with all its layers if one is named. */
export function render(seconds: number, cues: Cue[], theme?: ThemeId) {
  return record(seconds, cues, (mixer) => {
    mixer.setDanger(100);
    if (theme) mixer.playTheme(THEMES[theme]);
  });
}

/** Plays one bar in `every`, which samples each passage in proportion to its length. */
export function renderTheme(id: ThemeId, danger: number, every: number) {
  const form = THEMES[id].form.map((passage) => ({
    ...passage,
    bars: passage.bars.filter((_, bar) => bar % every === 0),
  }));
  const theme = { ...THEMES[id], form };
  return record(barCount(theme) * barSeconds(theme), [], (mixer) => {
    mixer.setDanger(danger);
    mixer.playTheme(theme);
  });
}

/** The stinger cuts in on the boss's theme at its fullest. */
export function renderStinger(id: keyof typeof STINGERS) {
  return record(barCount(STINGERS[id]) * barSeconds(STINGERS[id]), [], (mixer) => {
    mixer.setDanger(100);
    mixer.playTheme(THEMES.boss);
    mixer.playStinger(STINGERS[id]);
  });
}

export function renderEffect(sound: SoundId) {
  // The limiter takes a moment to open.
  return render(0.6 + lengthOf(EFFECTS[sound].tones), [{ at: 0.5, sound }]);
}
