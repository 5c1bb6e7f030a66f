import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';

const NAME = 'heroes-are-made/hall';
const VERSION = 1;

/** Some browsers never answer a request to open. */
const PATIENCE_MS = 8000;

/** A run's place in the history. Its `entry`, like its result and replay, is a versioned record as text. */
export interface RunRow {
  readonly id: string;
  /** From 1, in the order that runs were recorded. */
  readonly number: number;
  readonly mode: string;
  /** An index cannot hold a boolean. */
  readonly pinned: 0 | 1;
  /** The bytes that it takes in an export, without its replay. */
  readonly size: number;
  /** The same for its replay, or 0 if it has none. */
  readonly replay_size: number;
  readonly entry: string;
}

interface HallSchema extends DBSchema {
  runs: {
    key: string;
    value: RunRow;
    indexes: { number: number; mode: [string, number]; pinned: [number, number] };
  };
  results: { key: string; value: string };
  replays: { key: string; value: string };
  notes: { key: 'totals' | 'totals.unreadable' | 'size' | 'staged'; value: unknown };
}

export const STORES = ['runs', 'results', 'replays', 'notes'] as const;

export type Database = IDBPDatabase<HallSchema>;
export type Reader = IDBPTransaction<HallSchema, typeof STORES, 'readonly' | 'readwrite'>;
export type Writer = IDBPTransaction<HallSchema, typeof STORES, 'readwrite'>;

function createStores(database: Database): void {
  const runs = database.createObjectStore('runs', { keyPath: 'id' });
  runs.createIndex('number', 'number');
  runs.createIndex('mode', ['mode', 'number']);
  runs.createIndex('pinned', ['pinned', 'number']);
  for (const store of ['results', 'replays', 'notes'] as const) database.createObjectStore(store);
}

/** Opens the database for one task. No connection is left to go stale, or to block an upgrade. */
export async function withDatabase<Result>(
  task: (database: Database) => Promise<Result>,
): Promise<Result> {
  const opening = openDB<HallSchema>(NAME, VERSION, { upgrade: createStores });
  const database = await new Promise<Database>((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The history did not open')), PATIENCE_MS);
    opening.then(resolve, reject).finally(() => clearTimeout(timer));
  });
  try {
    return await task(database);
  } finally {
    database.close();
  }
}

/** Stores all that `change` writes, or none of it. */
export async function atomically<Result>(
  database: Database,
  change: (writer: Writer) => Promise<Result>,
): Promise<Result> {
  const writer = database.transaction(STORES, 'readwrite');
  const changing = change(writer).catch((error: unknown) => {
    // One that a refused request has already aborted cannot be aborted again.
    if (!writer.error) writer.abort();
    throw error;
  });
  const [result] = await Promise.all([changing, writer.done]);
  return result;
}
