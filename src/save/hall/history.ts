import type { SavedReplay } from '../../replay/savedReplay';
import type { Catalogue } from '../../rules/catalogue';
import { find } from '../../rules/core/table';
import type { FinishedRun } from '../../rules/hall/finishedRun';
import { NO_TOTALS, withMarks, type Totals } from '../../rules/hall/totals';
import { FILES } from '../files';
import { decode, placeAside, soundValue } from '../slot';
import type { GameStorage } from '../storage';
import { finishImport, readArchive, stageArchive, type Archive } from './archive';
import { changeArrivals, readArrivals, type Arrival } from './arrivals';
import {
  atomically,
  STORES,
  withDatabase,
  type Database,
  type Reader,
  type Writer,
} from './database';
import { REPLAY_FORMAT, restoreFinished, TOTALS_FORMAT } from './formats';
import { readListed, readPage, type ListedRun, type RunFilter, type RunPage } from './listing';
import { saveTotals, setPinned, shelve, soundTotals, textOrNull } from './shelving';
import { changeShowcase } from './showcase';
import { setTrouble } from './trouble';

/** A run with its bulky parts. Either is `null` if it is gone or cannot be read. */
export interface OpenedRun extends ListedRun {
  readonly finished: FinishedRun | null;
  readonly replay: SavedReplay | null;
}

/** Every finished run, in IndexedDB. A promise is rejected if the browser refuses. */
export interface History {
  /** Takes in whatever is waiting: an import, finished runs and content met. Gives the totals. */
  settle: () => Promise<Totals>;
  /** As they stand, with nothing written. */
  totals: () => Promise<Totals>;
  page: (filter: RunFilter, skipped: number, length: number) => Promise<RunPage>;
  find: (id: string) => Promise<ListedRun | null>;
  open: (id: string) => Promise<OpenedRun | null>;
  /** Whether there was room. */
  pin: (id: string, isPinned: boolean) => Promise<boolean>;
  archive: () => Promise<Archive>;
  /** Replaces the history if `replaceOthers`, given the import's id, replaces the other stores. */
  replace: (archive: Archive, id: string, replaceOthers: () => boolean) => Promise<boolean>;
}

/** The last task asked of each storage's history. One runs at a time. */
const queues = new WeakMap<GameStorage, Promise<unknown>>();

async function storedTotals(reader: Reader): Promise<Totals> {
  const text = textOrNull(await reader.objectStore('notes').get('totals'));
  return soundValue(decode(TOTALS_FORMAT, text)) ?? NO_TOTALS;
}

export function openHistory(storage: GameStorage, catalogue: Catalogue): History {
  function inTurn<Result>(task: (database: Database) => Promise<Result>): Promise<Result> {
    const start = (): Promise<Result> => withDatabase(task);
    const turn = (queues.get(storage) ?? Promise.resolve()).then(start, start);
    queues.set(storage, turn);
    return turn;
  }

  function read<Result>(task: (reader: Reader) => Promise<Result>): Promise<Result> {
    return inTurn((database) => task(database.transaction(STORES)));
  }

  function write<Result>(
    database: Database,
    change: (writer: Writer) => Promise<Result>,
  ): Promise<Result> {
    if (storage.isSealed()) return Promise.reject(new Error('Another tab holds the saves'));
    return atomically(database, change);
  }

  async function takeIn(database: Database, arrival: Arrival): Promise<void> {
    const finished = restoreFinished(catalogue, arrival.result);
    if (finished) await write(database, (writer) => shelve(writer, catalogue, arrival, finished));
    else
      storage.write(placeAside(storage.read, FILES.hallArrivals, arrival.result), arrival.result);
  }

  async function takeInMet(database: Database): Promise<Totals> {
    const { met } = readArrivals(storage);
    const totals = await write(database, async (writer) => {
      const marked = withMarks(await soundTotals(writer, catalogue), met, 'met');
      if (met.length > 0) await saveTotals(writer, marked);
      return marked;
    });
    const left = readArrivals(storage).met.filter((key) => !met.includes(key));
    if (met.length > 0) changeArrivals(storage, { met: left });
    return totals;
  }

  async function dressTitle(reader: Reader, { runs, bests }: Totals): Promise<void> {
    const last = (await readPage(reader, 'all', 0, 1)).runs[0]?.entry ?? null;
    const party = (await readPage(reader, 'expedition', 0, 1)).runs[0]?.entry?.heroes ?? [];
    const best = (last && find(bests, last.board)?.score) ?? 0;
    changeShowcase(storage, { runs, last, best, party });
  }

  /** The queue lets go last, so that a page closed at any step starts over. Ids keep a run from coming twice. */
  async function settleIn(database: Database): Promise<Totals> {
    const { import_id, waiting } = readArrivals(storage);
    await write(database, (writer) => finishImport(writer, import_id));
    for (const arrival of waiting) await takeIn(database, arrival);
    const totals = await takeInMet(database);
    await dressTitle(database.transaction(STORES), totals);
    if (waiting.length === 0 && import_id === null) return totals;

    const taken = new Set(waiting.map(({ id }) => id));
    const left = readArrivals(storage).waiting.filter(({ id }) => !taken.has(id));
    changeArrivals(storage, { waiting: left, import_id: null });
    return totals;
  }

  async function settle(): Promise<Totals> {
    try {
      const totals = await inTurn(settleIn);
      setTrouble(storage, null);
      return totals;
    } catch (error) {
      const isNewer = error instanceof DOMException && error.name === 'VersionError';
      setTrouble(storage, isNewer ? 'newer' : 'refused');
      throw error;
    }
  }

  async function open(reader: Reader, id: string): Promise<OpenedRun | null> {
    const run = await readListed(reader, id);
    const result = textOrNull(await reader.objectStore('results').get(id));
    const replay = textOrNull(await reader.objectStore('replays').get(id));
    return (
      run && {
        ...run,
        finished: restoreFinished(catalogue, result),
        replay: soundValue(decode(REPLAY_FORMAT, replay))?.replay ?? null,
      }
    );
  }

  async function replace(
    archive: Archive,
    id: string,
    replaceOthers: () => boolean,
  ): Promise<boolean> {
    const isReplaced = await inTurn(async (database) => {
      await write(database, (writer) => stageArchive(writer, id, archive));
      return replaceOthers();
    });
    // If this fails, the trouble is reported and the next attempt finishes the import.
    await Promise.allSettled([settle()]);
    return isReplaced;
  }

  return {
    settle,
    replace,
    totals: () => read(storedTotals),
    page: (...place) => read((reader) => readPage(reader, ...place)),
    find: (id) => read((reader) => readListed(reader, id)),
    open: (id) => read((reader) => open(reader, id)),
    pin: (id, isPinned) =>
      inTurn((database) => write(database, (writer) => setPinned(writer, id, isPinned))),
    archive: () => read(readArchive),
  };
}
