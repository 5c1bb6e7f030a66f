import { useEffect, useRef, useState } from 'react';
import { playSound } from '../../audio/sound';
import type { DuelScene } from '../../scene/duel';
import type { SceneShowdown } from '../../scene/showdown';
import { usePlayback, type Playback } from '../duel/usePlayback';

/** Its blows cross a wider gap than a duel's. */
export const SHOWDOWN_PACE = 0.75;
const ENTRANCE_MS = 1700;

interface ShowdownPlayback<Scene extends DuelScene> {
  playback: Playback<Scene>;
  isEntering: boolean;
}

/** Shows the entrance, and then each move as it is made. One that is resumed has no entrance. */
export function useShowdownPlayback<Scene extends DuelScene>(
  { duel, moves, beats }: SceneShowdown<Scene>,
  pace = 1,
): ShowdownPlayback<Scene> {
  const [playback, showBeats] = usePlayback(() => duel, pace * SHOWDOWN_PACE);
  const [isEntering, setEntering] = useState(moves === 0);
  const movesShown = useRef(moves);

  useEffect(() => {
    if (!isEntering) return;
    playSound('showdown');
    const timer = setTimeout(setEntering, ENTRANCE_MS, false);
    return () => clearTimeout(timer);
  }, [isEntering]);

  useEffect(() => {
    if (moves === movesShown.current) return;
    movesShown.current = moves;
    showBeats(beats);
  }, [moves, beats, showBeats]);

  return { playback, isEntering };
}
