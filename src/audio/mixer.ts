import { EFFECTS, type SoundId } from './effects';
import { barSeconds, scoreBar } from './score';
import { createSynth, lengthOf } from './synth';
import { THEMES, type ThemeId } from './themes';
import { createVoices } from './voices';

export type Volumes = Record<'music' | 'effects', { volume: number; muted: boolean }>;

export interface Mixer {
  setVolumes: (volumes: Volumes) => void;
  playEffect: (id: SoundId) => void;
  playTheme: (id: ThemeId) => void;
}

/** Music sits under the effects. */
const HEADROOM = { music: 0.5, effects: 0.8 };
/** Longer than the second that a hidden page's timers may be kept waiting. */
const LOOKAHEAD_SECONDS = 1.5;
const SCHEDULE_EVERY_MS = 400;
const THEME_FADE_SECONDS = 0.3;

/** The loudest sum, as a multiple of full scale, that is still rounded off smoothly. */
const OVERLOAD = 2;
const CURVE_POINTS = 1025;

/** A compressor lets sudden peaks through, so what is left of them is rounded off after it. */
function softClipped(input: AudioNode): AudioNode {
  const curve = Float32Array.from({ length: CURVE_POINTS }, (_, point) =>
    Math.tanh(OVERLOAD * ((2 * point) / (CURVE_POINTS - 1) - 1)),
  );
  return input
    .connect(new GainNode(input.context, { gain: 1 / OVERLOAD }))
    .connect(new WaveShaperNode(input.context, { curve }));
}

/** The two buses, and what is playing on them. */
export function createMixer(context: BaseAudioContext): Mixer {
  const synth = createSynth(context);
  const admit = createVoices();
  const limiter = new DynamicsCompressorNode(context, { threshold: -8 });
  const buses = { music: new GainNode(context), effects: new GainNode(context) };
  buses.music.connect(limiter);
  buses.effects.connect(limiter);
  softClipped(limiter).connect(context.destination);

  let playing: { id: ThemeId; output: GainNode; bar: number; barStart: number } | undefined;

  function scheduleBars(): void {
    if (!playing) return;
    const theme = THEMES[playing.id];
    playing.barStart = Math.max(playing.barStart, context.currentTime);
    while (playing.barStart < context.currentTime + LOOKAHEAD_SECONDS) {
      for (const tone of scoreBar(theme, playing.bar))
        synth(tone, playing.output, playing.barStart);
      playing.bar += 1;
      playing.barStart += barSeconds(theme);
    }
  }
  setInterval(scheduleBars, SCHEDULE_EVERY_MS);

  return {
    setVolumes(volumes) {
      for (const name of ['music', 'effects'] as const) {
        const { volume, muted } = volumes[name];
        // Squared, so that the slider's steps sound even.
        buses[name].gain.value = muted ? 0 : volume ** 2 * HEADROOM[name];
      }
    },

    playEffect(id) {
      const { priority, tones } = EFFECTS[id];
      const start = context.currentTime;
      const output = new GainNode(context);
      const silence = (): void => output.disconnect();
      if (!admit({ id, priority, start, end: start + lengthOf(tones), silence })) return;
      output.connect(buses.effects);
      for (const tone of tones) synth(tone, output, start);
    },

    playTheme(id) {
      if (playing?.id === id) return;
      const now = context.currentTime;
      playing?.output.gain.setTargetAtTime(0, now, THEME_FADE_SECONDS / 3);
      const output = new GainNode(context);
      output.connect(buses.music);
      playing = { id, output, bar: 0, barStart: now + THEME_FADE_SECONDS };
      scheduleBars();
    },
  };
}
