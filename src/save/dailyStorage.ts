import { DAILY_STORES, FILES, storeOf } from './files';
import type { GameStorage } from './storage';

/** The daily road's twin of one of an Expedition's files, backups and copies included. */
function dailyFileOf(file: string): string {
  const store = storeOf(file);
  const twin = store && DAILY_STORES[store];
  return twin ? file.replace(FILES[store], FILES[twin]) : file;
}

/** Storage in which an Expedition finds the daily road's files in place of its own. */
export function dailyStorage(storage: GameStorage): GameStorage {
  return {
    ...storage,
    read: (file) => storage.read(dailyFileOf(file)),
    write: (file, text) => storage.write(dailyFileOf(file), text),
    remove: (file) => storage.remove(dailyFileOf(file)),
  };
}
