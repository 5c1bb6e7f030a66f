import { createContext } from 'react';
import type { Replay } from '../../replay/replay';

/** Opens the viewer over the screen that is shown, which comes back as it was. */
export const WatchContext = createContext<((replay: Replay) => void) | null>(null);
