import { createContext } from 'react';
import type { SavedReplay } from '../../replay/savedReplay';

/** Opens the viewer over the screen that is shown, which comes back as it was. */
export const WatchContext = createContext<((replay: SavedReplay) => void) | null>(null);
