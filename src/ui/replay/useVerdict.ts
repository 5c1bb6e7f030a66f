import { useEffect, useState } from 'react';
import type { Replay } from '../../replay/replay';
import { verifying, type Verdict } from '../../replay/verify';

/** The page takes input and draws between two stints. */
const STINT_MS = 60;

/** Plays a replay through in the background. Until the verdict, gives the ticks played so far. */
export function useVerdict(replay: Replay): Verdict | number {
  const [progress, setProgress] = useState<Verdict | number>(0);
  useEffect(() => {
    const work = verifying(replay);
    let ticks = 0;
    let timer = setTimeout(function stint() {
      const until = performance.now() + STINT_MS;
      while (performance.now() < until) {
        const { done, value } = work.next();
        if (done) return setProgress(value);
        ticks += value;
      }
      setProgress(ticks);
      timer = setTimeout(stint);
    });
    return () => clearTimeout(timer);
  }, [replay]);
  return progress;
}
