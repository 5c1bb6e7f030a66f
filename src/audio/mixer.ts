import { createConductor, type Conductor } from './conductor';
import { EFFECTS, type SoundId } from './effects';
import { createRecorder, playRecording } from './recordings';
import { createSynth, lengthOf } from './synth';
import { createVoices } from './voices';

export type Volumes = Record<'music' | 'effects', { volume: number; muted: boolean }>;

export interface Mixer extends Conductor {
  setVolumes: (volumes: Volumes) => void;
  playEffect: (id: SoundId) => void;
}

/** Music sits under the effects. */
const HEADROOM = { music: 0.5, effects: 0.8 };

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
  const recordingOf = createRecorder(context.sampleRate);
  const admit = createVoices();
  const limiter = new DynamicsCompressorNode(context, { threshold: -8 });
  const buses = { music: new GainNode(context), effects: new GainNode(context) };
  buses.music.connect(limiter);
  buses.effects.connect(limiter);
  softClipped(limiter).connect(context.destination);

  return {
    ...createConductor(buses.music, synth),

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
      const buffer = recordingOf(tones);
      if (buffer) playRecording(buffer, output);
      else for (const tone of tones) synth(tone, output, start);
    },
  };
}
