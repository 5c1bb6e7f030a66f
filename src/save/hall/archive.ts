import * as z from 'zod/mini';
import { checkShape } from '../checkShape';
import { decode, soundValue } from '../slot';
import type { Reader, Writer } from './database';
import { ENTRY_FORMAT } from './formats';
import { HISTORY_LIMITS } from './limits';
import { addToSize, sizesOf, textOrNull } from './shelving';

const LONGEST_ID = 64;

const archivedRun = z.object({
  id: z.string().check(z.maxLength(LONGEST_ID, { abort: true })),
  pinned: z.boolean(),
  entry: z.string(),
  result: z.string(),
  replay: z.nullable(z.string()),
});

type ArchivedRun = z.infer<typeof archivedRun>;

function hasDistinctIds(runs: readonly ArchivedRun[]): boolean {
  return new Set(runs.map(({ id }) => id)).size === runs.length;
}

/** The whole history in an export, oldest first. Records stay text, to be checked as they are read. */
export const archiveSchema = z.object({
  totals: z.nullable(z.string()),
  runs: z.array(archivedRun).check(z.maxLength(HISTORY_LIMITS.runs), z.refine(hasDistinctIds)),
});

export type Archive = z.infer<typeof archiveSchema>;

const staged = z.object({ import_id: z.string(), archive: archiveSchema });

export async function readArchive(reader: Reader): Promise<Archive> {
  const rows = await reader.objectStore('runs').index('number').getAll();
  const runs = rows.map(async ({ id, pinned, entry }): Promise<ArchivedRun> => {
    const [result, replay] = await Promise.all([
      reader.objectStore('results').get(id),
      reader.objectStore('replays').get(id),
    ]);
    const texts = { entry, result: textOrNull(result) ?? '', replay: textOrNull(replay) };
    return { id, pinned: pinned === 1, ...texts };
  });
  const [totals, ...archived] = await Promise.all([
    reader.objectStore('notes').get('totals'),
    ...runs,
  ]);
  return { totals: textOrNull(totals), runs: archived };
}

/** Sets an archive beside the history, which it replaces only once the other stores have been. */
export async function stageArchive(writer: Writer, id: string, archive: Archive): Promise<void> {
  await writer.objectStore('notes').put({ import_id: id, archive }, 'staged');
}

async function replaceHistory(writer: Writer, { totals, runs }: Archive): Promise<void> {
  for (const store of ['runs', 'results', 'replays'] as const) {
    await writer.objectStore(store).clear();
  }
  const notes = writer.objectStore('notes');
  await notes.delete('size');
  await (totals === null ? notes.delete('totals') : notes.put(totals, 'totals'));

  let bytes = 0;
  const writes = runs.flatMap((run, index) => {
    const { id, entry, result, replay } = run;
    const mode = soundValue(decode(ENTRY_FORMAT, entry))?.mode ?? '';
    const sizes = sizesOf(run);
    const pinned = run.pinned ? 1 : 0;
    bytes += sizes.size + sizes.replay_size;
    return [
      writer.objectStore('runs').put({ id, number: index + 1, mode, pinned, ...sizes, entry }),
      writer.objectStore('results').put(result, id),
      ...(replay === null ? [] : [writer.objectStore('replays').put(replay, id)]),
    ];
  });
  await Promise.all(writes);
  await addToSize(writer, bytes);
}

/** Carries out a staged import if it is the one that the other stores came with, and else drops it. */
export async function finishImport(writer: Writer, importId: string | null): Promise<void> {
  const notes = writer.objectStore('notes');
  const stored = await notes.get('staged');
  if (stored === undefined) return;
  await notes.delete('staged');
  const checked = checkShape(staged, stored);
  if (checked.ok && checked.value.import_id === importId) {
    await replaceHistory(writer, checked.value.archive);
  }
}
