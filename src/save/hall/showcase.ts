import * as z from 'zod/mini';
import { PLAIN_LIVERY } from '../../content/hall/liveries';
import { createSignal } from '../../rules/core/signal';
import type { Livery } from '../../rules/hall/definitions';
import type { HallEntry } from '../../rules/hall/entry';
import { count } from '../fields';
import { FILES } from '../files';
import { decode, openSlot, soundValue, type SaveFormat } from '../slot';
import type { GameStorage } from '../storage';
import { hallEntry, outlineFields } from './entries';

/** The little of the Hall that the title and a battle show, so that neither opens the history. */
export interface Showcase {
  readonly livery: Livery;
  readonly runs: number;
  readonly last: HallEntry | null;
  /** The best score on the last run's board. */
  readonly best: number;
  /** The party of the last Expedition. */
  readonly party: HallEntry['heroes'];
}

export const SHOWCASE_FORMAT: SaveFormat<Showcase> = {
  store: 'hall',
  version: 1,
  schema: z.object({
    livery: z.object({ paint: z.string(), banner: z.string() }),
    runs: count,
    last: z.nullable(hallEntry),
    best: count,
    party: outlineFields.heroes,
  }),
};

const FIRST_VISIT: Showcase = { livery: PLAIN_LIVERY, runs: 0, last: null, best: 0, party: [] };

const changed = createSignal();

export const onShowcaseChanged = changed.listen;

export function showcaseIn(text: string | null): Showcase {
  return soundValue(decode(SHOWCASE_FORMAT, text)) ?? FIRST_VISIT;
}

export function readShowcase(storage: GameStorage): Showcase {
  return showcaseIn(storage.read(FILES.hall));
}

export function changeShowcase(storage: GameStorage, change: Partial<Showcase>): void {
  const before = readShowcase(storage);
  const after = { ...before, ...change };
  if (JSON.stringify(after) !== JSON.stringify(before)) {
    openSlot(storage, SHOWCASE_FORMAT).write(after);
  }
  // An import may have changed it, even if this has not.
  changed.raise();
}
