import { createStorage } from '../../src/save/storage';

/** The game's storage over a map. Set `disk.full` to make every write fail. */
export function memoryStorage(initial: Record<string, string> = {}) {
  const items = new Map(Object.entries(initial));
  const disk = { items, full: false };
  const storage = createStorage(() => ({
    length: items.size,
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, text) {
      if (disk.full) throw new DOMException('Storage is full', 'QuotaExceededError');
      items.set(key, text);
    },
  }));
  return Object.assign(storage, { disk });
}
