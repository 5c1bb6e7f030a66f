import type { Drawing } from '../../art/kit/drawing';
import type { DeckCard } from '../../rules/cards/card';
import type { Phrase } from '../../rules/core/phrase';

export interface EntryFigure {
  label: string;
  value: string | number;
  icon?: Drawing;
}

export interface Passage {
  heading: string;
  effects: readonly Phrase[];
  icon?: Drawing;
}

/** One page of the codex, in the player's language. */
export interface Entry {
  /** Unique in the whole book. */
  key: string;
  /** The heading that it is listed under. */
  group: string;
  name: string;
  /** What sort of thing it is. */
  tags: readonly string[];
  /** Drawn only when it is shown. */
  picture: () => { drawing: Drawing | undefined; backdrop: string };
  description?: string;
  figures?: readonly EntryFigure[];
  cards?: readonly { caption: string; card: DeckCard }[];
  passages?: readonly Passage[];
}
