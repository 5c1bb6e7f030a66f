import { FILES } from '../files';
import { exportProgress, importProgress, type Progress } from '../progressFile';
import { decode, encode } from '../slot';
import type { Files, GameStorage } from '../storage';
import {
  ARRIVALS_FORMAT,
  freshId,
  MOST_WAITING,
  NO_ARRIVALS,
  readArrivals,
  type Arrivals,
} from './arrivals';
import type { History } from './history';
import { readShowcase } from './showcase';

/** All progress as one file's text. If the history cannot be read, it holds the rest. */
export async function exportWithHistory(
  storage: GameStorage,
  history: History,
): Promise<{ text: string; isWhole: boolean }> {
  // Runs that the history cannot take in are exported where they wait.
  await Promise.allSettled([history.settle()]);
  const archive = await history.archive().catch(() => null);
  return {
    text: exportProgress(storage, archive?.runs.length ? archive : undefined),
    isWhole: archive !== null || readShowcase(storage).runs === 0,
  };
}

function withArrivals(files: Files, change: (incoming: Arrivals) => Partial<Arrivals>): Files {
  const reading = decode(ARRIVALS_FORMAT, files[FILES.hallArrivals] ?? null);
  const incoming = reading.status === 'ok' ? reading.value : NO_ARRIVALS;
  const text = encode(ARRIVALS_FORMAT, { ...incoming, ...change(incoming) });
  return { ...files, [FILES.hallArrivals]: text };
}

/** Progress from before the Hall, or from a crash, leaves the Hall and its wagon as they are. */
function keepingHall(storage: GameStorage, files: Files): Files {
  const showcase = storage.read(FILES.hall);
  const kept = showcase === null ? files : { ...files, [FILES.hall]: showcase };
  const present = readArrivals(storage);
  if (present.waiting.length === 0 && present.import_id === null) return kept;
  return withArrivals(kept, ({ waiting }) => ({
    waiting: [...present.waiting, ...waiting].slice(-MOST_WAITING),
    import_id: present.import_id,
  }));
}

/** Replaces all progress, with the history if the file has one, or changes nothing and says so. */
export async function importWithHistory(
  storage: GameStorage,
  history: History,
  { files, archive }: Progress,
): Promise<boolean> {
  if (!archive) return importProgress(storage, keepingHall(storage, files));
  const id = freshId();
  const stamped = withArrivals(files, () => ({ import_id: id }));
  return history.replace(archive, id, () => importProgress(storage, stamped)).catch(() => false);
}
