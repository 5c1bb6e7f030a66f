import { onArrival, readArrivals } from '../save/hall/arrivals';
import type { GameStorage } from '../save/storage';
import { loadCatalogue } from './loadCatalogue';

/** Time for the title to be painted first. */
const TITLE_HEAD_START_MS = 300;

/** Moves each run that ends into the history, and first any that an earlier visit left waiting. */
export function keepHistory(storage: GameStorage): void {
  async function settle(): Promise<void> {
    const [{ openHistory }, catalogue] = await Promise.all([
      import('../save/hall/history'),
      loadCatalogue(),
    ]);
    await openHistory(storage, catalogue).settle();
  }
  // A failure leaves the runs waiting, and the history reports it.
  const attempt = (): void => void Promise.allSettled([settle()]);

  onArrival(attempt);
  const { waiting, import_id } = readArrivals(storage);
  if (waiting.length > 0 || import_id !== null) setTimeout(attempt, TITLE_HEAD_START_MS);
}
