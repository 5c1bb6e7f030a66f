export const VOICE_LIMIT = 10;

/** The same sound twice within this time would only be louder, not more. */
const REPEAT_SECONDS = 0.06;

export interface Voice {
  id: string;
  priority: number;
  start: number;
  end: number;
  silence: () => void;
}

/** Gives a function that says whether a sound may start, and makes room for it if so. */
export function createVoices(): (voice: Voice) => boolean {
  let playing: Voice[] = [];

  return (voice) => {
    playing = playing.filter(({ end }) => end > voice.start);
    const isRepeat = playing.some(
      ({ id, start }) => id === voice.id && voice.start - start < REPEAT_SECONDS,
    );
    if (isRepeat) return false;

    if (playing.length >= VOICE_LIMIT) {
      const [weakest, ...others] = playing.toSorted((a, b) => a.priority - b.priority);
      if (!weakest || weakest.priority >= voice.priority) return false;
      weakest.silence();
      playing = others;
    }
    playing.push(voice);
    return true;
  };
}
