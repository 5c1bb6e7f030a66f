import type { Drawing } from '../../art/kit/drawing';
import type { DeckCard } from '../../rules/cards/card';
import type { Phrase } from '../../rules/core/phrase';
import type { HostName } from '../../rules/effects/operationRule';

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

/** What something is in one host, if it is something else in the other. */
export interface Form {
  hostName: HostName;
  figures?: readonly EntryFigure[];
  passages: readonly Passage[];
  note?: string;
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
  forms?: readonly Form[];
  note?: string;
}

/** Its own passages, then those of its forms. */
export function passagesOf({ passages = [], forms = [] }: Entry): Passage[] {
  return [...passages, ...forms.flatMap((form) => form.passages)];
}
