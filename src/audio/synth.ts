/** One note or burst of noise: all music and every effect is a list of these. */
export interface Tone {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** In hertz. For noise, the middle of the band that is heard. */
  pitch: number;
  /** The pitch that it slides to by its end. */
  slide?: number;
  /** Seconds after the sound begins. */
  at?: number;
  seconds: number;
  gain: number;
  /** The share of its length for which it holds before dying away. */
  sustain?: number;
}

const ATTACK_SECONDS = 0.006;
const SILENCE = 0.001;
/** Raw square and sawtooth waves are harsh, so harmonics above this one are rolled off. */
const BRIGHTNESS = 5;
const HIGHEST_CUTOFF = 9000;

const SEMITONES = ['c', 'c#', 'd', 'd#', 'e', 'f', 'f#', 'g', 'g#', 'a', 'a#', 'b'];

/** The pitch of a note written like `a4` or `f#5`. */
export function pitchOf(note: string): number {
  const semitone = SEMITONES.indexOf(note.slice(0, -1));
  if (semitone < 0) throw new Error(`"${note}" is not a note`);
  return 440 * 2 ** (Number(note.at(-1)) - 4 + (semitone - 9) / 12);
}

export function lengthOf(tones: readonly Tone[]): number {
  return Math.max(...tones.map(({ at = 0, seconds }) => at + seconds));
}

export type Synth = (tone: Tone, output: AudioNode, start: number) => void;

const noises = new Map<number, AudioBuffer>();

/** A second of it. */
function noiseAt(sampleRate: number): AudioBuffer {
  const known = noises.get(sampleRate);
  if (known) return known;
  const noise = new AudioBuffer({ length: sampleRate, sampleRate });
  noise.copyToChannel(
    Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
    0,
  );
  noises.set(sampleRate, noise);
  return noise;
}

export function createSynth(context: BaseAudioContext): Synth {
  const noise = noiseAt(context.sampleRate);

  function voice({ wave, pitch }: Tone): [AudioScheduledSourceNode, BiquadFilterNode, AudioParam] {
    if (wave === 'noise') {
      const band = new BiquadFilterNode(context, { type: 'bandpass' });
      return [
        new AudioBufferSourceNode(context, { buffer: noise, loop: true }),
        band,
        band.frequency,
      ];
    }
    const oscillator = new OscillatorNode(context, { type: wave });
    const frequency = Math.min(pitch * BRIGHTNESS, HIGHEST_CUTOFF);
    return [oscillator, new BiquadFilterNode(context, { frequency }), oscillator.frequency];
  }

  return (tone, output, start) => {
    const { pitch, slide = pitch, at = 0, seconds, gain, sustain = 0 } = tone;
    const begin = start + at;
    const end = begin + seconds;
    const [source, filter, frequency] = voice(tone);
    frequency.setValueAtTime(pitch, begin).exponentialRampToValueAtTime(slide, end);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, begin)
      .linearRampToValueAtTime(gain, begin + ATTACK_SECONDS)
      .linearRampToValueAtTime(gain * 0.7, begin + Math.max(2 * ATTACK_SECONDS, seconds * sustain))
      .exponentialRampToValueAtTime(SILENCE, end);

    source.connect(filter).connect(envelope).connect(output);
    // Otherwise a finished note is still mixed, until the garbage collector finds it.
    source.onended = () => envelope.disconnect();
    source.start(begin);
    source.stop(end);
  };
}
