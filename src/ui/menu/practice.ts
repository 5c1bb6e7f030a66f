import { createContext } from 'react';
import type { GameStorage } from '../../save/storage';

interface Practice {
  /** Stands in for the game's own, wherever the fight would store something. */
  readonly storage: GameStorage;
  readonly onRetry: () => void;
}

/** Provided round a fight that was taken over from a replay. */
export const PracticeContext = createContext<Practice | null>(null);
