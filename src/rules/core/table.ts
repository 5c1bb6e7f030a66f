/** Definitions of one kind, by id. */
export type Table<Entry> = Readonly<Record<string, Entry>>;

export function tableOf<Entry extends { readonly id: string }>(
  entries: readonly Entry[],
): Table<Entry> {
  const table: Record<string, Entry> = {};
  for (const entry of entries) {
    if (Object.hasOwn(table, entry.id))
      throw new Error(`Two definitions have the id "${entry.id}"`);
    table[entry.id] = entry;
  }
  return table;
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
