import { createContext } from 'react';
import type { ViewerOpening } from '../../replay/bookmark';
import type { SavedReplay } from '../../replay/savedReplay';

type Watch = (replay: SavedReplay, opening?: ViewerOpening) => void;

/** Opens the viewer over the screen that is shown, which comes back as it was. */
export const WatchContext = createContext<Watch | null>(null);
