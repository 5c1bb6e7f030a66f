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

export const FACETS = ['owner', 'frame', 'kind'] as const;

export type Facet = (typeof FACETS)[number];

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
  /** The first one's picture is the entry's. With `inField`, a card shows those figures. */
  cards?: readonly { caption: string; card: DeckCard; inField?: readonly Phrase[] }[];
  /** What it can be filtered by, in the player's language. */
  facets?: Readonly<Record<Facet, string>>;
  passages?: readonly Passage[];
  forms?: readonly Form[];
  note?: string;
}

/** Its own passages, then those of its forms. */
export function passagesOf({ passages = [], forms = [] }: Entry): Passage[] {
  return [...passages, ...forms.flatMap((form) => form.passages)];
}
