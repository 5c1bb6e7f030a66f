import * as z from 'zod/mini';
import { createSignal } from '../rules/core/signal';
import { openDisk, type Backend, type DiskChange } from './disk';
import { EXPENDABLE, FILES, isBackup, UNDO_FILE, waitsFor } from './files';

/** The text of files, by name. */
export type Files = Record<string, string>;

/**
 * The game's files. A change that the browser refuses is kept in memory, where it can be read, and
 * is tried again with every later one. Nothing here throws.
 */
export interface GameStorage {
  read: (file: string) => string | null;
  /** Whether the text has reached the browser's storage. */
  write: (file: string, text: string) => boolean;
  remove: (file: string) => void;
  readAll: () => Files;
  /** Makes these the only files, or changes nothing and returns false. */
  replaceAll: (files: Files) => boolean;
  /** Whether a reload would lose something. */
  isBehind: () => boolean;
  /** Calls the listener when storage falls behind or catches up, until the returned function is called. */
  onBehindChanged: (listener: () => void) => () => void;
  /** Calls the listener with each change that the browser accepts or refuses. */
  onDiskChange: (listener: (change: DiskChange) => void) => () => void;
  /** From now on, changes stay in memory. */
  seal: () => void;
  isSealed: () => boolean;
}

/** A file's new text, or `null` for its removal. */
type Change = [file: string, text: string | null];

const undoRecord = z.object({
  save_version: z.literal(1),
  files: z.array(z.tuple([z.string(), z.nullable(z.string())])),
});

/** The changes that take back an import which was cut off. */
function undoingOf(text: string | null): Change[] {
  if (text === null) return [];
  try {
    return [...undoRecord.parse(JSON.parse(text)).files, [UNDO_FILE, null]];
  } catch {
    return [];
  }
}

export function createStorage(open: () => Backend = () => localStorage): GameStorage {
  const diskChanged = createSignal<DiskChange>();
  const disk = openDisk(open, diskChanged.raise);
  const logs: readonly string[] = EXPENDABLE.map((store) => FILES[store]);
  const behindChanged = createSignal();
  const unsaved = new Map(undoingOf(disk.get(UNDO_FILE)));
  let isBehind = false;
  let isSealed = false;

  function setBehind(next: boolean): void {
    if (next === isBehind) return;
    isBehind = next;
    behindChanged.raise();
  }

  function read(file: string): string | null {
    const text = unsaved.get(file);
    return text === undefined ? disk.get(file) : text;
  }

  function readAll(): Files {
    const names = new Set([...disk.list(), ...unsaved.keys()]);
    const entries = [...names].map((file): Change => [file, read(file)]);
    return Object.fromEntries(entries.filter((each): each is [string, string] => each[1] !== null));
  }

  /** Drops the logs, if there are any, and tries again. */
  function putWithoutLogs(file: string, text: string | null): boolean {
    const stored = logs.filter((log) => disk.get(log) !== null);
    if (stored.length === 0 || logs.includes(file)) return false;
    for (const log of stored) disk.put(log, null);
    return disk.put(file, text);
  }

  /** Stores the first change that is free to be stored and fits, and says whether there was one. */
  function storeNext(): boolean {
    for (const [file, text] of unsaved) {
      if ([...unsaved.keys()].some((other) => waitsFor(file, other))) continue;
      const isStored = disk.get(file) === text || disk.put(file, text);
      if (isStored || putWithoutLogs(file, text)) return unsaved.delete(file);
    }
    return false;
  }

  function change(file: string, text: string | null): boolean {
    unsaved.set(file, text);
    if (isSealed) return false;
    let hasStored = true;
    while (hasStored) hasStored = storeNext();

    const isStored = !unsaved.has(file);
    setBehind([...unsaved.keys()].some((each) => !logs.includes(each) && !isBackup(each)));
    return isStored;
  }

  /** The old texts are stored first, so that even a page closed midway finds its way back. */
  function replaceAll(files: Files): boolean {
    if (isSealed) return false;
    const names = new Set([...disk.list(), ...Object.keys(files)]);
    const changes = [...names]
      .map((file): Change => [file, files[file] ?? null])
      .filter(([file, text]) => file !== UNDO_FILE && disk.get(file) !== text)
      // The shortest first, since they make room for the rest.
      .toSorted(([, a], [, b]) => (a?.length ?? 0) - (b?.length ?? 0));
    // An earlier import may still be waiting to be taken back.
    const before = new Map([
      ...changes.map(([file]): Change => [file, disk.get(file)]),
      ...undoingOf(disk.get(UNDO_FILE)).filter(([file]) => file !== UNDO_FILE),
    ]);
    if (!disk.put(UNDO_FILE, JSON.stringify({ save_version: 1, files: [...before] }))) return false;

    if (changes.every((each) => disk.put(...each)) && disk.put(UNDO_FILE, null)) {
      unsaved.clear();
      setBehind(false);
      return true;
    }
    for (const [file, text] of before) if (!unsaved.has(file)) unsaved.set(file, text);
    change(UNDO_FILE, null);
    return false;
  }

  return {
    read,
    readAll,
    replaceAll,
    write: change,
    remove: (file) => void change(file, null),
    isBehind: () => isBehind,
    seal: () => void (isSealed = true),
    isSealed: () => isSealed,
    onBehindChanged: behindChanged.listen,
    onDiskChange: diskChanged.listen,
  };
}
