import type { HallEntry } from '../../rules/hall/entry';
import type { RunMode } from '../../rules/hall/finishedRun';
import { decode, soundValue } from '../slot';
import type { Reader, RunRow } from './database';
import { ENTRY_FORMAT } from './formats';
import { isRecent, lastNumber, textOrNull } from './shelving';

export type RunFilter = 'all' | 'pinned' | RunMode;

export interface ListedRun {
  readonly id: string;
  readonly number: number;
  /** `null` if it cannot be read. It is kept as it is, and exported. */
  readonly entry: HallEntry | null;
  readonly isPinned: boolean;
  readonly hasReplay: boolean;
  /** Whether it keeps its replay without a pin. */
  readonly isRecent: boolean;
}

export interface RunPage {
  /** Newest first. */
  readonly runs: readonly ListedRun[];
  /** Of all that pass the filter. */
  readonly count: number;
}

function listed(row: RunRow, newest: number): ListedRun {
  return {
    id: row.id,
    number: row.number,
    entry: soundValue(decode(ENTRY_FORMAT, textOrNull(row.entry))) ?? null,
    isPinned: row.pinned === 1,
    hasReplay: row.replay_size > 0,
    isRecent: isRecent(row, newest),
  };
}

function searchFor(filter: RunFilter): ['number' | 'pinned' | 'mode', IDBKeyRange | null] {
  if (filter === 'all') return ['number', null];
  if (filter === 'pinned') return ['pinned', IDBKeyRange.lowerBound([1])];
  return ['mode', IDBKeyRange.bound([filter, 0], [filter, Infinity])];
}

/** Reads only the rows of the page. */
export async function readPage(
  reader: Reader,
  filter: RunFilter,
  skipped: number,
  length: number,
): Promise<RunPage> {
  const [name, range] = searchFor(filter);
  const index = reader.objectStore('runs').index(name);
  const newest = await lastNumber(reader);
  const runs: ListedRun[] = [];
  let cursor = await index.openCursor(range, 'prev');
  if (cursor && skipped > 0) cursor = await cursor.advance(skipped);
  while (cursor && runs.length < length) {
    runs.push(listed(cursor.value, newest));
    cursor = await cursor.continue();
  }
  return { runs, count: await index.count(range) };
}

export async function readListed(reader: Reader, id: string): Promise<ListedRun | null> {
  const row = await reader.objectStore('runs').get(id);
  return row ? listed(row, await lastNumber(reader)) : null;
}
