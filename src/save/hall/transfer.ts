import { FILES } from '../files';
import { exportProgress, importProgress, type Progress } from '../progressFile';
import { decode, encode, soundValue } from '../slot';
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
  const incoming = soundValue(reading) ?? NO_ARRIVALS;
  const text = encode(ARRIVALS_FORMAT, { ...incoming, ...change(incoming) });
  return { ...files, [FILES.hallArrivals]: text };
}

/** The parts of the Hall that are kept beside the saves, and not in the history's database. */
const HALL_FILES = [FILES.hall, FILES.legends];

/** Progress from before the Hall, or from a crash, leaves the Hall as it is. */
function keepingHall(storage: GameStorage, files: Files): Files {
  const kept = { ...files };
  for (const file of HALL_FILES) {
    const text = storage.read(file);
    if (text !== null) kept[file] = text;
  }
  const present = readArrivals(storage);
  const isSettled =
    present.waiting.length === 0 && present.met.length === 0 && present.import_id === null;
  if (isSettled) return kept;
  return withArrivals(kept, ({ waiting, met }) => ({
    waiting: [...present.waiting, ...waiting].slice(-MOST_WAITING),
    met: [...new Set([...present.met, ...met])],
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
