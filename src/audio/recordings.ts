import { createSynth, lengthOf, type Tone } from './synth';

function record(tones: readonly Tone[], sampleRate: number): Promise<AudioBuffer> {
  const studio = new OfflineAudioContext(1, Math.ceil(lengthOf(tones) * sampleRate), sampleRate);
  const synth = createSynth(studio);
  for (const tone of tones) synth(tone, studio.destination, 0);
  return studio.startRendering();
}

/**
 * Gives an effect's recording, which is begun when it is first asked for and is ready a moment later.
 * A recording plays on one node, where the synthesiser builds three for each tone.
 */
export function createRecorder(
  sampleRate: number,
): (tones: readonly Tone[]) => AudioBuffer | undefined {
  const recordings = new Map<readonly Tone[], AudioBuffer | undefined>();
  return (tones) => {
    if (!recordings.has(tones)) {
      recordings.set(tones, undefined);
      record(tones, sampleRate).then((buffer) => recordings.set(tones, buffer), console.error);
    }
    return recordings.get(tones);
  };
}

export function playRecording(buffer: AudioBuffer, output: AudioNode): void {
  const source = new AudioBufferSourceNode(output.context, { buffer });
  source.connect(output);
  source.onended = () => output.disconnect();
  source.start();
}
