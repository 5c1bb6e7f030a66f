import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { FILES, UNDO_FILE } from '../../src/save/files';
import { FORMATS } from '../../src/save/formats';
import { exportProgress, importProgress, readProgress } from '../../src/save/progressFile';
import { replayText } from '../../src/save/replayFile';
import { openSlot } from '../../src/save/slot';
import type { GameStorage } from '../../src/save/storage';
import { damaged } from '../support/damage';
import { EDITORS } from '../support/editors';
import { memoryStorage, reloaded, storageHolding } from '../support/storage';

const fixture = (name: string) => readFileSync(`tests/fixtures/${name}`, 'utf8');
const EXPORT = fixture('progress_v1.json');
const DUMP = fixture('storage_dump.json');
const MINE = {
  [FILES.run]: fixture('run_state_v3.json'),
  [FILES.journal]: fixture('journal_v1.json'),
  [FILES.settings]: fixture('settings_v1.cfg'),
};

const read = (text: string) => readProgress(new Blob([text]));
const readings = (storage: GameStorage) =>
  Object.values(FORMATS).map((format) => openSlot(storage, format).read());

async function filesOf(text: string) {
  const reading = await read(text);
  if (!reading.ok) throw new Error(`The file was refused: ${reading.fault.cause}`);
  return reading.files;
}

async function imported(text: string, storage = memoryStorage()) {
  expect(importProgress(storage, await filesOf(text))).toBe(true);
  return reloaded(storage);
}

function altered(alter: (json) => void) {
  const json = JSON.parse(EXPORT);
  alter(json);
  return JSON.stringify(json);
}

describe('an import', () => {
  it('of a dump of storage brings back every file exactly, and leaves nothing else', async () => {
    const storage = await imported(DUMP, storageHolding(MINE));
    expect(storage.readAll()).toEqual(JSON.parse(DUMP));
    expect(readings(storage).filter(({ status }) => status === 'ok')).toHaveLength(8);
  });

  it('of an export opens whole, and exports the same again', async () => {
    const storage = await imported(EXPORT);
    expect(readings(storage).map(({ status }) => status)).not.toContain('unreadable');
    expect(JSON.parse(exportProgress(storage))).toEqual(JSON.parse(EXPORT));
  });

  it.each(Object.entries(EDITORS))('is the same with %s', async (_, edit) => {
    for (const text of [EXPORT, DUMP]) {
      expect(readings(await imported(edit(text)))).toEqual(readings(await imported(text)));
    }
  });

  it('carries what could not be saved, and what could not be read', async () => {
    const storage = storageHolding({ [FILES.trials]: '{"save_version":2}' });
    storage.disk.full = true;
    storage.write(FILES.hints, '{"save_version":1,"seen":[]}');
    expect((await imported(exportProgress(storage))).readAll()).toEqual(storage.readAll());
  });

  it('keeps unreadable data, both this browser’s and the file’s', async () => {
    const here = storageHolding({ [FILES.run]: '{"cut', 'settings.cfg.unreadable-1': 'mine' });
    expect((await imported(DUMP, here)).readAll()).toMatchObject({
      'run_state_v3.json.unreadable-1': '{"cut',
      'settings.cfg.unreadable-1': 'mine',
      'settings.cfg.unreadable-2': JSON.parse(DUMP)['settings.cfg.unreadable-1'],
    });
  });

  it.each(['once', 'onwards'])('is all or nothing when storage fails %s', async (how) => {
    const files = await filesOf(EXPORT);
    const sound = storageHolding(MINE);
    importProgress(sound, files);
    expect(sound.disk.changes).toBeGreaterThan(8);
    for (let nth = 0; nth < sound.disk.changes; nth += 1) {
      const storage = storageHolding(MINE);
      storage.disk.fails = (change) => (how === 'once' ? change === nth : change >= nth);
      expect(importProgress(storage, files)).toBe(false);
      expect([storage.readAll(), reloaded(storage).readAll()]).toEqual([MINE, MINE]);
    }
  });

  it('that was cut off is taken back for good at the next write', () => {
    const undo = fixture('import_undo.json');
    const storage = storageHolding({ [UNDO_FILE]: undo, [FILES.frontier]: 'half imported' });
    storage.remove(FILES.journal);
    expect([...storage.disk.items.keys()]).toEqual(['heroes-are-made/settings.cfg']);
  });
});

describe('a file is refused, with the cause, if it is', () => {
  const field = (store: string, name: string) => ({
    cause: 'bad_store',
    store,
    fault: { cause: 'wrong_shape', field: name },
  });

  it.each([
    ['empty', ' \r\n', { cause: 'empty' }],
    ['cut short', EXPORT.slice(0, 900), { cause: 'cut_short' }],
    ['not JSON', 'gold=9999', { cause: 'not_json' }],
    ['some other JSON', '{"name":"a package"}', { cause: 'not_progress' }],
    ['a list', '[]', { cause: 'not_progress' }],
    ['a dump of nothing', '{}', { cause: 'no_progress' }],
    [
      'a replay',
      replayText({ kind: 'trials', seed: 'acorn', class_id: 'archer', entries: [], hash: '' }),
      { cause: 'replay' },
    ],
    ['one store', MINE[FILES.run], { cause: 'single_store' }],
    [
      'newer',
      altered((json) => (json.version = 2)),
      { fault: { cause: 'newer_version', version: 2 } },
    ],
    ['without files', altered((json) => delete json.files), { fault: { field: 'files' } }],
    [
      'holding a stranger',
      altered(({ files }) => (files.extra = {})),
      { cause: 'unknown_file', file: 'extra' },
    ],
    [
      'holding a newer store',
      altered(({ files }) => (files[FILES.trials].save_version = 9)),
      { store: 'trials', fault: { cause: 'newer_version' } },
    ],
    [
      'holding a long seed',
      altered(({ files }) => (files[FILES.trials].run.seed = '🌰'.repeat(41))),
      field('trials', 'run.seed'),
    ],
    [
      'holding a long name',
      altered(
        ({ files }) =>
          (files[FILES.run].run_state.party_state.heroes[0].hero_display_name = 'x'.repeat(41)),
      ),
      field('run', 'run_state.party_state.heroes.0.hero_display_name'),
    ],
    [
      'binding a menu key',
      altered(({ files }) => (files[FILES.settings].keys.pause = 'Tab')),
      field('settings', 'keys'),
    ],
    [
      'a dump with nothing sound',
      JSON.stringify({ [FILES.run]: '{' }),
      { store: 'run', fault: { cause: 'not_json' } },
    ],
  ])('%s', async (_, text, fault) => {
    expect(await read(text)).toMatchObject({ ok: false, fault });
  });

  it('over 128 MB, without being read', async () => {
    const file = { size: 128 * 1024 * 1024 + 1, arrayBuffer: vi.fn() };
    expect(await readProgress(file)).toEqual({ ok: false, fault: { cause: 'too_large' } });
    expect(file.arrayBuffer).not.toHaveBeenCalled();
  });
});

it('a damaged file is refused or imports exactly what was read, and never throws', async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(damaged(EXPORT), damaged(DUMP)), async (text) => {
      const reading = await read(text);
      if (reading.ok) expect((await imported(text)).readAll()).toEqual(reading.files);
    }),
    { seed: 1 },
  );
});
