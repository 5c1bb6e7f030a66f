import { createStorage } from '../../src/save/storage';

/**
 * The game's storage over a map. Set `disk.full` to make every write fail, `disk.room` to limit its
 * characters, or `disk.fails` to pick among writes and removals by their number, from 0.
 */
export function memoryStorage(initial: Record<string, string> = {}) {
  const items = new Map(Object.entries(initial));
  const fails: (change: number) => boolean = () => false;
  const disk = { items, full: false, room: Infinity, fails, changes: 0 };

  function change(fits: boolean) {
    const isRefused = disk.fails(disk.changes++);
    if (isRefused || !fits) throw new DOMException('Storage is full', 'QuotaExceededError');
  }

  const storage = createStorage(() => ({
    length: items.size,
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem(key) {
      change(true);
      items.delete(key);
    },
    setItem(key, text) {
      const others = [...items].reduce(
        (sum, [at, held]) => sum + (at === key ? 0 : held.length),
        0,
      );
      change(!disk.full && others + text.length <= disk.room);
      items.set(key, text);
    },
  }));
  return Object.assign(storage, { disk });
}

/** What a reloaded page finds: only what reached the disk. */
export function reloaded({ disk }: ReturnType<typeof memoryStorage>) {
  return memoryStorage(Object.fromEntries(disk.items));
}

/** Storage that holds these files, which are named without the game's prefix. */
export function storageHolding(files: Record<string, string>) {
  const keyed = Object.entries(files).map(([file, text]) => [`heroes-are-made/${file}`, text]);
  return memoryStorage(Object.fromEntries(keyed));
}
