import * as z from 'zod/mini';
import { createSignal } from '../../rules/core/signal';
import { openSlot, soundValue, type SaveFormat } from '../slot';
import type { GameStorage } from '../storage';
import { stampFields } from './entries';

/** If the history cannot be written for so long, the oldest give way, to leave room for saves. */
export const MOST_WAITING = 25;

/** A finished run on its way to the history. Its parts are text, as the history keeps them. */
export interface Arrival {
  readonly id: string;
  readonly ended_at: number;
  readonly result: string;
  readonly replay: string | null;
}

interface Ending {
  readonly id: string;
  readonly digest: string;
  /** Its result screen has shown the feats that it earned. */
  readonly is_announced?: boolean;
}

/**
 * IndexedDB answers later, and the page may be gone by then. So a run that ends is written here at
 * once, and stays until the history has it.
 */
export interface Arrivals {
  readonly waiting: readonly Arrival[];
  /** By save: the run that ended in it, until another is under way. */
  readonly ended: Readonly<Record<string, Ending>>;
  /** Content that has been met since the history was last written, as the Codex keys it. */
  readonly met: readonly string[];
  /** The staged import that the rest of the storage came with. */
  readonly import_id: string | null;
}

export const ARRIVALS_FORMAT: SaveFormat<Arrivals> = {
  store: 'hallArrivals',
  version: 1,
  schema: z.object({
    waiting: z.array(
      z.object({
        ...stampFields,
        result: z.string(),
        replay: z.nullable(z.string()),
      }),
    ),
    ended: z.record(
      z.string(),
      z.object({ id: z.string(), digest: z.string(), is_announced: z.optional(z.boolean()) }),
    ),
    met: z.array(z.string()),
    import_id: z.nullable(z.string()),
  }),
};

export const NO_ARRIVALS: Arrivals = { waiting: [], ended: {}, met: [], import_id: null };

const arrived = createSignal();

export const onArrival = arrived.listen;

/** `crypto.randomUUID` is missing over plain HTTP. */
export function freshId(): string {
  const parts = [...crypto.getRandomValues(new Uint32Array(3))];
  return parts.map((part) => part.toString(16).padStart(8, '0')).join('');
}

export function readArrivals(storage: GameStorage): Arrivals {
  return soundValue(openSlot(storage, ARRIVALS_FORMAT).read()) ?? NO_ARRIVALS;
}

export function changeArrivals(storage: GameStorage, change: Partial<Arrivals>): void {
  openSlot(storage, ARRIVALS_FORMAT).write({ ...readArrivals(storage), ...change });
}

/** Queues a run, unless this very ending of that save has been queued already. */
export function addArrival(
  storage: GameStorage,
  save: string,
  digest: string,
  parts: Pick<Arrival, 'result' | 'replay'>,
): void {
  const { waiting, ended } = readArrivals(storage);
  if (ended[save]?.digest === digest) return;
  const id = freshId();
  // Replays are large, so only the newest waits with its own.
  const earlier = waiting.slice(1 - MOST_WAITING).map((each) => ({ ...each, replay: null }));
  changeArrivals(storage, {
    waiting: [...earlier, { id, ended_at: Math.max(0, Date.now()), ...parts }],
    ended: { ...ended, [save]: { id, digest } },
  });
  arrived.raise();
}

/** The next ending of this save is another run's, even if it is the same in every way. */
export function forgetEnding(storage: GameStorage, save: string): void {
  const { [save]: ending, ...ended } = readArrivals(storage).ended;
  if (ending) changeArrivals(storage, { ended });
}

export function isAnnounced(storage: GameStorage, runId: string): boolean {
  return Object.values(readArrivals(storage).ended).some(
    (at) => at.id === runId && at.is_announced,
  );
}

export function markAnnounced(storage: GameStorage, runId: string): void {
  const endings = Object.entries(readArrivals(storage).ended).map(
    ([save, at]): [string, Ending] => [save, at.id === runId ? { ...at, is_announced: true } : at],
  );
  changeArrivals(storage, { ended: Object.fromEntries(endings) });
}

export function addMet(storage: GameStorage, keys: readonly string[]): void {
  const { met } = readArrivals(storage);
  const all = new Set([...met, ...keys]);
  if (all.size > met.length) changeArrivals(storage, { met: [...all] });
}
