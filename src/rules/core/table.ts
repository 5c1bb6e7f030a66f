/** Definitions of one kind, by id. */
export type Table<Entry> = Readonly<Record<string, Entry>>;

export function tableOf<Entry extends { readonly id: string }>(
  entries: readonly Entry[],
): Table<Entry> {
  return Object.fromEntries(entries.map((entry) => [entry.id, entry]));
}

/** For an id from outside the rules, which may name nothing, or `constructor`. */
export function find<Entry>(table: Table<Entry>, id: string): Entry | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}

/** For an id that the catalogue itself supplied; a dangling one is a fault in the content. */
export function lookup<Entry>(table: Table<Entry>, id: string): Entry {
  const entry = table[id];
  if (entry === undefined) throw new Error(`The catalogue has no entry "${id}"`);
  return entry;
}
