import * as z from 'zod/mini';
import { FILES, type StoreName } from './files';
import type { GameStorage } from './storage';

/** A stored record is `{ save_version, ...value }`. */
export interface SaveFormat<Value extends object = object> {
  store: StoreName;
  version: number;
  /** The record without its `save_version`. */
  schema: z.ZodMiniType<Value>;
  /** Keep the previous good value beside the newest. */
  backup?: boolean;
}

export type Fault =
  | { cause: 'not_json' }
  | { cause: 'wrong_shape'; field: string }
  | { cause: 'newer_version'; version: number };

export type Reading<Value> =
  | { status: 'missing' }
  | { status: 'ok'; value: Value }
  | { status: 'unreadable'; fault: Fault; text: string };

export interface Slot<Value> {
  read: () => Reading<Value>;
  readBackup: () => Reading<Value>;
  /** Whether the value was stored. */
  write: (value: Value) => boolean;
  /** Removes the value and its backup. */
  erase: () => void;
}

const versioned = z.looseObject({ save_version: z.int() });

function decode<Value extends object>(
  format: SaveFormat<Value>,
  text: string | null,
): Reading<Value> {
  if (text === null) return { status: 'missing' };
  const unreadable = (fault: Fault): Reading<Value> => ({ status: 'unreadable', fault, text });

  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return unreadable({ cause: 'not_json' });
  }

  const header = versioned.safeParse(json);
  if (!header.success || header.data.save_version < format.version) {
    return unreadable({ cause: 'wrong_shape', field: 'save_version' });
  }
  const { save_version: version, ...record } = header.data;
  if (version > format.version) return unreadable({ cause: 'newer_version', version });

  const parsed = format.schema.safeParse(record);
  if (parsed.success) return { status: 'ok', value: parsed.data };
  return unreadable({ cause: 'wrong_shape', field: parsed.error.issues[0]?.path.join('.') ?? '' });
}

export function openSlot<Value extends object>(
  storage: GameStorage,
  format: SaveFormat<Value>,
): Slot<Value> {
  const file = FILES[format.store];
  const backupFile = `${file}.backup`;

  /** Copies unreadable text to a file of its own, and says whether it is safe there. */
  function keepAside(text: string, copy = 1): boolean {
    const asideFile = `${file}.unreadable-${copy}`;
    const kept = storage.read(asideFile);
    if (kept === null) return storage.write(asideFile, text);
    return kept === text || keepAside(text, copy + 1);
  }

  function read(): Reading<Value> {
    return decode(format, storage.read(file));
  }

  function write(value: Value): boolean {
    const text = JSON.stringify({ save_version: format.version, ...value });
    const previous = storage.read(file);
    if (previous === text) return true;

    const wasGood = decode(format, previous).status === 'ok';
    if (previous !== null && !wasGood && !keepAside(previous)) return false;
    if (!storage.write(file, text)) return false;
    if (previous !== null && wasGood && format.backup) storage.write(backupFile, previous);
    return true;
  }

  function erase(): void {
    const current = read();
    if (current.status !== 'unreadable' || keepAside(current.text)) storage.remove(file);
    storage.remove(backupFile);
  }

  return { read, write, erase, readBackup: () => decode(format, storage.read(backupFile)) };
}
