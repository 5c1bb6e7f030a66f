import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { CATALOGUE } from '../../src/content/catalogue';
import { noteEnding } from '../../src/flow/hall/noteRun';
import { firstTries, noteFirstTry } from '../../src/save/dailyTries';
import { FILES } from '../../src/save/files';
import { addMet, readArrivals } from '../../src/save/hall/arrivals';
import { withDatabase } from '../../src/save/hall/database';
import { openHistory } from '../../src/save/hall/history';
import { HISTORY_LIMITS } from '../../src/save/hall/limits';
import { changeShowcase, readShowcase } from '../../src/save/hall/showcase';
import { exportWithHistory, importWithHistory } from '../../src/save/hall/transfer';
import { troubleOf } from '../../src/save/hall/trouble';
import { storedLegends, storeLegends } from '../../src/save/legends';
import { readProgress } from '../../src/save/progressFile';
import { startFrontier } from '../support/frontier';
import { endedClimb, endedStage, finish, lostExpedition } from '../support/hall';
import { fallenLegends } from '../support/legends';
import { memoryStorage, reloaded } from '../support/storage';

type Storage = ReturnType<typeof memoryStorage>;

const REPLAY = { rules_hash: 'rules', kind: 'trials', seed: 'hall', hash: 'end' };
const LIMITS = { ...HISTORY_LIMITS };

const historyOf = (storage: Storage) => openHistory(storage, CATALOGUE);
const emptyBrowser = () => vi.stubGlobal('indexedDB', new IDBFactory());

async function runsIn(storage: Storage) {
  await historyOf(storage).settle();
  return (await historyOf(storage).page('all', 0, 100)).runs;
}

async function hallOf(...duelsWon: number[]) {
  const storage = memoryStorage();
  for (const duels_won of duelsWon) await play(storage, duels_won);
  return storage;
}

async function play(storage: Storage, duels_won: number) {
  finish(storage, endedClimb({ duels_won }), REPLAY);
  await historyOf(storage).settle();
}

async function importText(storage: Storage, text: string) {
  const reading = await readProgress(new Blob([text]));
  if (!reading.ok) throw new Error(JSON.stringify(reading.fault));
  return importWithHistory(storage, historyOf(storage), reading);
}

const reaches = async (storage: Storage) =>
  (await runsIn(storage)).map(({ entry }) => entry?.reach);

beforeEach(emptyBrowser);
afterEach(() => {
  Object.assign(HISTORY_LIMITS, LIMITS);
  vi.restoreAllMocks();
});

describe('a finished run', () => {
  it('of any mode is recorded on the next start, with its whole result', async () => {
    const before = memoryStorage();
    const played = [lostExpedition(), endedStage(), endedClimb()];
    for (const run of played) finish(before, run);
    const storage = reloaded(before);
    const opened = await Promise.all(
      (await runsIn(storage)).map(({ id }) => historyOf(storage).open(id)),
    );
    expect(opened.map((run) => run?.finished).toReversed()).toEqual(played);
    expect(readShowcase(storage)).toMatchObject({ runs: 3, last: { mode: 'trials' } });
  });

  it('is recorded once, though the page closes before it leaves the queue', async () => {
    const storage = memoryStorage();
    finish(storage, endedClimb());
    const crashed = reloaded(storage);
    await historyOf(storage).settle();
    noteEnding(crashed, 'trials', endedClimb(), null);
    expect(await runsIn(crashed)).toHaveLength(1);
    expect((await historyOf(crashed).totals()).runs).toBe(1);
  });

  it('is another run when the same seed is played to the same end again', async () => {
    const game = startFrontier();
    const giveUp = () => {
      game.session().send({ type: 'giveUp' });
      game.session().leave();
    };
    game.enter('meadow_road');
    giveUp();
    game.actor.send({ type: 'retry' });
    giveUp();
    const again = startFrontier(reloaded(game.storage));
    const runs = await runsIn(again.storage);
    expect(runs.map(({ entry }) => entry?.seed)).toEqual(['test', 'test']);
    expect((await historyOf(again.storage).open(runs[0].id))?.replay?.kind).toBe('stage');
  });

  it('waits, and the trouble is told, while the browser refuses a write', async () => {
    const storage = memoryStorage();
    finish(storage, endedClimb());
    const { put } = IDBObjectStore.prototype;
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...record) {
      if (this.name === 'results') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, record);
    });
    await expect(historyOf(storage).settle()).rejects.toThrow();
    expect(troubleOf(storage)).toBe('refused');
    expect((await historyOf(storage).page('all', 0, 9)).count).toBe(0);
    full.mockRestore();
    expect(await runsIn(storage)).toHaveLength(1);
    expect(troubleOf(storage)).toBeNull();
  });

  it('is not written by a tab that has lost the lock', async () => {
    const storage = memoryStorage();
    finish(storage, endedClimb());
    storage.seal();
    await expect(historyOf(storage).settle()).rejects.toThrow();
    expect((await historyOf(storage).page('all', 0, 9)).count).toBe(0);
  });
});

describe('the history', () => {
  it('keeps the replays of recent and pinned runs, and sheds the oldest that are not pinned', async () => {
    Object.assign(HISTORY_LIMITS, { recentReplays: 2, runs: 4, pins: 1 });
    const storage = await hallOf(1, 2);
    const [second, first] = await runsIn(storage);
    expect(await historyOf(storage).pin(first.id, true)).toBe(true);
    expect(await historyOf(storage).pin(second.id, true)).toBe(false);
    for (const duels of [3, 4, 5]) await play(storage, duels);
    expect(await reaches(storage)).toEqual([5, 4, 3, 1]);
    expect((await runsIn(storage)).map(({ hasReplay }) => hasReplay)).toEqual([
      true,
      true,
      false,
      true,
    ]);
    expect((await historyOf(storage).totals()).runs).toBe(5);
    await historyOf(storage).pin(first.id, false);
    expect((await historyOf(storage).open(first.id))?.replay).toBeNull();
  });

  it('lists a page without reading a result or a replay', async () => {
    const storage = await hallOf(1, 2, 3, 4);
    const get = vi.spyOn(IDBObjectStore.prototype, 'get');
    await historyOf(storage).settle();
    const { runs, count } = await historyOf(storage).page('trials', 1, 2);
    expect([count, ...runs.map(({ entry }) => entry?.reach)]).toEqual([4, 3, 2]);
    expect(new Set(get.mock.contexts.map(({ name }) => name))).toEqual(new Set(['notes']));
  });

  it('adds damaged totals up again, and leaves those of a newer version alone', async () => {
    const storage = await hallOf(1, 2);
    const totals = await historyOf(storage).totals();
    await withDatabase((database) => database.put('notes', '{"save_ver', 'totals'));
    expect(await historyOf(storage).settle()).toEqual(totals);

    await withDatabase((database) => database.put('notes', '{"save_version":2}', 'totals'));
    await expect(play(storage, 3)).rejects.toThrow();
    expect(troubleOf(storage)).toBe('newer');
    expect(readArrivals(storage).waiting).toHaveLength(1);
  });
});

describe('an export', () => {
  const exported = async (storage: Storage) =>
    (await exportWithHistory(storage, historyOf(storage))).text;

  it('replaces the history with its own, pins and unreadable runs included', async () => {
    const source = await hallOf(1, 2, 3);
    const [third, second] = await runsIn(source);
    await historyOf(source).pin(third.id, true);
    await withDatabase(async (database) =>
      database.put('runs', { ...(await database.get('runs', second.id))!, entry: '{' }),
    );
    const [text, runs] = [await exported(source), await runsIn(source)];
    emptyBrowser();
    const storage = await hallOf(9);
    expect(await importText(storage, text)).toBe(true);
    expect(await runsIn(storage)).toEqual(runs);
    expect(await reaches(storage)).toEqual([3, undefined, 1]);
  });

  it('leaves the old progress or the new, whole, whichever write the page closes at', async () => {
    const source = await hallOf(1, 2);
    source.write(FILES.hints, '{"save_version":1,"seen":["move"]}');
    const text = await exported(source);
    const outcomes = new Set<string>();
    for (let last = 0; last < 7; last += 1) {
      emptyBrowser();
      const closing = reloaded(await hallOf(9));
      closing.disk.fails = (change) => change >= last;
      await importText(closing, text);
      const storage = reloaded(closing);
      outcomes.add(`${await reaches(storage)} ${storage.read(FILES.hints) !== null}`);
    }
    expect(outcomes).toEqual(new Set(['9 false', '2,1 true']));
  });

  it('from before the Hall leaves it as it is', async () => {
    const storage = await hallOf(1, 2);
    expect(await importText(storage, readFileSync('tests/fixtures/progress_v1.json', 'utf8'))).toBe(
      true,
    );
    expect(readShowcase(storage).runs).toBe(2);
    expect(await reaches(storage)).toEqual([2, 1]);
  });

  it('from before the Hall leaves its legends, and the marks on their way to it', async () => {
    const storage = await hallOf(1);
    const legends = fallenLegends();
    storeLegends(storage, legends);
    addMet(storage, ['enemy.yeti']);
    await importText(storage, readFileSync('tests/fixtures/progress_v1.json', 'utf8'));
    expect(storedLegends(storage)).toEqual(legends);
    expect((await historyOf(storage).settle()).marks['enemy.yeti']).toBe('met');
  });

  it('carries the legends, the daily tries and the wagon’s paint to another browser', async () => {
    const source = await hallOf(1);
    const livery = { paint: 'meadow', banner: 'sock' };
    storeLegends(source, fallenLegends());
    noteFirstTry(source, { date: '2026-01-02', result: { won: true, score: 900 } });
    changeShowcase(source, { livery });
    const text = await exported(source);
    emptyBrowser();
    const storage = memoryStorage();
    await importText(storage, text);
    expect(storedLegends(storage)).toEqual(storedLegends(source));
    expect(firstTries(storage)).toEqual(firstTries(source));
    expect(readShowcase(storage).livery).toEqual(livery);
  });

  it('that the game stored opens whole', async () => {
    const storage = memoryStorage();
    await importText(storage, readFileSync('tests/fixtures/progress_with_history_v1.json', 'utf8'));
    const [run] = await runsIn(storage);
    expect(await historyOf(storage).open(run.id)).toMatchObject({
      isPinned: true,
      entry: { mode: 'expedition', won: false, feats: ['first_entry'] },
      finished: { mode: 'expedition' },
      replay: { kind: 'expedition' },
    });
    expect(readShowcase(storage).livery.banner).toBe('sock');
  });
});
