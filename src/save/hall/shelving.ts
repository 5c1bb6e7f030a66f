import type { Catalogue } from '../../rules/catalogue';
import { sumOf } from '../../rules/core/numbers';
import type { FinishedRun } from '../../rules/hall/finishedRun';
import { addRun, NO_TOTALS, type Totals } from '../../rules/hall/totals';
import { decode, encode } from '../slot';
import type { Arrival } from './arrivals';
import type { Reader, RunRow, Writer } from './database';
import { ENTRY_FORMAT, restoreFinished, TOTALS_FORMAT } from './formats';
import { HISTORY_LIMITS } from './limits';

// The changes that are made to the history. Each runs inside one transaction.

/** What an export spends on a run besides its texts. */
const WRAPPING_BYTES = 200;

function exportedSize(text: string | null): number {
  return text === null ? 0 : new TextEncoder().encode(JSON.stringify(text)).length;
}

export function sizesOf(
  run: Pick<Arrival, 'result' | 'replay'> & { entry: string },
): Pick<RunRow, 'size' | 'replay_size'> {
  return {
    size: WRAPPING_BYTES + exportedSize(run.entry) + exportedSize(run.result),
    replay_size: exportedSize(run.replay),
  };
}

export function textOrNull(stored: unknown): string | null {
  return typeof stored === 'string' ? stored : null;
}

/** Changes the count of bytes held, and gives the new one. */
export async function addToSize(writer: Writer, bytes: number): Promise<number> {
  const notes = writer.objectStore('notes');
  const size = (Number(await notes.get('size')) || 0) + bytes;
  await notes.put(size, 'size');
  return size;
}

export async function lastNumber(reader: Reader): Promise<number> {
  const newest = await reader.objectStore('runs').index('number').openKeyCursor(null, 'prev');
  return newest?.key ?? 0;
}

export async function saveTotals(writer: Writer, totals: Totals): Promise<void> {
  await writer.objectStore('notes').put(encode(TOTALS_FORMAT, totals), 'totals');
}

async function addUpAgain(writer: Writer, catalogue: Catalogue): Promise<Totals> {
  let totals = NO_TOTALS;
  for (const { id, entry } of await writer.objectStore('runs').index('number').getAll()) {
    const listed = decode(ENTRY_FORMAT, entry);
    const result = textOrNull(await writer.objectStore('results').get(id));
    const finished = restoreFinished(catalogue, result);
    if (!finished || listed.status !== 'ok') continue;
    totals = addRun(catalogue, totals, finished, { id, ended_at: listed.value.ended_at }).totals;
  }
  return totals;
}

/** Damaged totals are kept aside and added up again. Those of a newer version are left alone. */
export async function soundTotals(writer: Writer, catalogue: Catalogue): Promise<Totals> {
  const notes = writer.objectStore('notes');
  const reading = decode(TOTALS_FORMAT, textOrNull(await notes.get('totals')));
  if (reading.status === 'ok') return reading.value;
  if (reading.status === 'unreadable') {
    if (reading.fault.cause === 'newer_version') {
      throw new DOMException('The totals are from a newer version', 'VersionError');
    }
    await notes.put(reading.text, 'totals.unreadable');
  }
  const totals = await addUpAgain(writer, catalogue);
  if (totals.runs > 0 || reading.status === 'unreadable') await saveTotals(writer, totals);
  return totals;
}

async function dropReplay(writer: Writer, row: RunRow): Promise<void> {
  await writer.objectStore('replays').delete(row.id);
  await writer.objectStore('runs').put({ ...row, replay_size: 0 });
  await addToSize(writer, -row.replay_size);
}

async function makeRoom(writer: Writer, bytesHeld: number): Promise<void> {
  const runs = writer.objectStore('runs');
  let size = bytesHeld;
  while (size > HISTORY_LIMITS.bytes || (await runs.count()) > HISTORY_LIMITS.runs) {
    const oldest = await runs.index('pinned').get(IDBKeyRange.bound([0], [1], false, true));
    if (!oldest) return;
    for (const store of ['runs', 'results', 'replays'] as const) {
      await writer.objectStore(store).delete(oldest.id);
    }
    size = await addToSize(writer, -oldest.size - oldest.replay_size);
  }
}

/** Records a run with all that follows from it, unless its id is there already. */
export async function shelve(
  writer: Writer,
  catalogue: Catalogue,
  { id, ended_at, result, replay }: Arrival,
  finished: FinishedRun,
): Promise<void> {
  const runs = writer.objectStore('runs');
  if ((await runs.getKey(id)) !== undefined) return;
  const added = addRun(catalogue, await soundTotals(writer, catalogue), finished, { id, ended_at });
  const entry = encode(ENTRY_FORMAT, added.entry);
  const number = (await lastNumber(writer)) + 1;
  const sizes = sizesOf({ entry, result, replay });
  await runs.put({ id, number, mode: finished.mode, pinned: 0, ...sizes, entry });
  await writer.objectStore('results').put(result, id);
  if (replay !== null) await writer.objectStore('replays').put(replay, id);
  await saveTotals(writer, added.totals);

  const aged = await runs.index('number').get(number - HISTORY_LIMITS.recentReplays);
  if (aged && !aged.pinned) await dropReplay(writer, aged);
  await makeRoom(writer, await addToSize(writer, sizes.size + sizes.replay_size));
}

async function hasRoomToPin(writer: Writer, row: RunRow): Promise<boolean> {
  const byPin = writer.objectStore('runs').index('pinned');
  const pinned = [row, ...(await byPin.getAll(IDBKeyRange.lowerBound([1])))];
  const bytes = sumOf(pinned, ({ size, replay_size }) => size + replay_size);
  return pinned.length <= HISTORY_LIMITS.pins && bytes <= HISTORY_LIMITS.pinnedBytes;
}

/** Says whether there was room. A run that is no longer recent loses its replay with its pin. */
export async function setPinned(writer: Writer, id: string, isPinned: boolean): Promise<boolean> {
  const before = await writer.objectStore('runs').get(id);
  if (!before || Boolean(before.pinned) === isPinned) return true;
  if (isPinned && !(await hasRoomToPin(writer, before))) return false;
  const row: RunRow = { ...before, pinned: isPinned ? 1 : 0 };
  await writer.objectStore('runs').put(row);
  if (!isPinned && !isRecent(row, await lastNumber(writer))) await dropReplay(writer, row);
  return true;
}

export function isRecent({ number }: RunRow, newest: number): boolean {
  return number > newest - HISTORY_LIMITS.recentReplays;
}
