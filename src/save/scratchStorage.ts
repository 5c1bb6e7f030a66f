import { createStorage, type GameStorage } from './storage';

/** Storage that lives in memory alone, for play that must leave no trace. */
export function scratchStorage(): GameStorage {
  const items = new Map<string, string>();
  const backend = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => void items.set(key, text),
    removeItem: (key: string) => void items.delete(key),
    key: (index: number) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
  return createStorage(() => backend);
}
