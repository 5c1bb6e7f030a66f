import * as z from 'zod/mini';
import { checkShape } from './checkShape';
import { asideOf, backupOf, FILES, type StoreName } from './files';
import { parseJson, type SizeFault } from './jsonText';
import type { GameStorage } from './storage';

/** A stored record is `{ save_version, ...value }`. */
export interface RecordFormat<Value extends object> {
  version: number;
  /** The record without its `save_version`. */
  schema: z.ZodMiniType<Value>;
  /** By older version: a schema that checks that version's record, and outputs the next one's. */
  migrations?: Readonly<Record<number, z.ZodMiniType<object>>>;
}

export interface SaveFormat<Value extends object = object> extends RecordFormat<Value> {
  store: StoreName;
  /** Keep the previous good value beside the newest. */
  backup?: boolean;
  /** Whether going back to the previous value would undo a defeat. It is then not kept. */
  isSetback?(previous: Value, next: Value): boolean;
}

export type Fault =
  | { cause: 'not_json' | SizeFault }
  | { cause: 'wrong_shape'; field: string }
  | { cause: 'newer_version' | 'older_version'; version: number };

export type Reading<Value> =
  | { status: 'missing' }
  | { status: 'ok'; value: Value }
  | { status: 'unreadable'; fault: Fault; text: string };

export interface Slot<Value> {
  read: () => Reading<Value>;
  readBackup: () => Reading<Value>;
  /** Whether the value has reached the browser's storage. */
  write: (value: Value) => boolean;
  /** Removes the value and its backup. */
  erase: () => void;
}

const versioned = z.looseObject({ save_version: z.int() });

/** For a reader to whom a missing record and an unreadable one are the same. */
export function soundValue<Value>(reading: Reading<Value>): Value | undefined {
  return reading.status === 'ok' ? reading.value : undefined;
}

export function wrongShape({ field }: { field: string }): Fault {
  return { cause: 'wrong_shape', field };
}

export function encode<Value extends object>(
  { version }: RecordFormat<Value>,
  value: Value,
): string {
  return JSON.stringify({ save_version: version, ...value });
}

export function decode<Value extends object>(
  format: RecordFormat<Value>,
  text: string | null,
): Reading<Value> {
  if (text === null) return { status: 'missing' };
  const unreadable = (fault: Fault): Reading<Value> => ({ status: 'unreadable', fault, text });

  const parsing = parseJson(text);
  if (!parsing.ok) {
    return unreadable({ cause: parsing.reason === 'cut_short' ? 'not_json' : parsing.reason });
  }

  const header = checkShape(versioned, parsing.json);
  if (!header.ok) return unreadable({ cause: 'wrong_shape', field: 'save_version' });
  const { save_version: version, ...stored } = header.value;
  if (version > format.version) return unreadable({ cause: 'newer_version', version });

  let record: object = stored;
  for (let from = version; from < format.version; from += 1) {
    const migration = format.migrations?.[from];
    if (!migration) return unreadable({ cause: 'older_version', version });
    const migrated = checkShape(migration, record);
    if (!migrated.ok) return unreadable(wrongShape(migrated));
    record = migrated.value;
  }

  const checked = checkShape(format.schema, record);
  return checked.ok ? { status: 'ok', value: checked.value } : unreadable(wrongShape(checked));
}

/** The file in which text is kept aside: the first that is free, or that already holds it. */
export function placeAside(
  read: GameStorage['read'],
  file: string,
  text: string,
  copy = 1,
): string {
  const kept = read(asideOf(file, copy));
  if (kept === null || kept === text) return asideOf(file, copy);
  return placeAside(read, file, text, copy + 1);
}

export function openSlot<Value extends object>(
  storage: GameStorage,
  format: SaveFormat<Value>,
): Slot<Value> {
  const file = FILES[format.store];
  const backupFile = backupOf(file);
  const read = (): Reading<Value> => decode(format, storage.read(file));
  const readBackup = (): Reading<Value> => decode(format, storage.read(backupFile));

  function keepAside(from: string): void {
    const text = storage.read(from);
    if (text !== null) storage.write(placeAside(storage.read, from, text), text);
  }

  /** The value that is about to be replaced. Whatever cannot be read is first kept aside. */
  function vacate(): Reading<Value> {
    const previous = read();
    if (previous.status === 'unreadable') keepAside(file);
    if (readBackup().status === 'unreadable') keepAside(backupFile);
    return previous;
  }

  function write(value: Value): boolean {
    const text = encode(format, value);
    const previousText = storage.read(file);
    if (previousText === text) return storage.write(file, text);

    const previous = vacate();
    // Starting afresh over a damaged save must not cost the last good one.
    if (previous.status === 'unreadable' && storage.read(backupFile) !== text)
      keepAside(backupFile);
    const isKept =
      format.backup && previous.status === 'ok' && !format.isSetback?.(previous.value, value);
    if (!isKept && previous.status !== 'unreadable') storage.remove(backupFile);
    const isStored = storage.write(file, text);
    if (isKept && previousText !== null) storage.write(backupFile, previousText);
    return isStored;
  }

  function erase(): void {
    vacate();
    storage.remove(backupFile);
    storage.remove(file);
  }

  return { read, readBackup, write, erase };
}

/** The fields of a store that has been read as sound, exactly as they were written. */
export function storedFields(storage: GameStorage, { store }: SaveFormat): Record<string, object> {
  const { save_version, ...fields } = JSON.parse(storage.read(FILES[store]) ?? '{}');
  return fields;
}
