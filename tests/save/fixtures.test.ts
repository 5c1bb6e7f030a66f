import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { FILES, UNDO_FILE } from '../../src/save/files';
import { FORMATS } from '../../src/save/formats';
import { decode } from '../../src/save/slot';
import { storageHolding } from '../support/storage';

const pathOf = (file: string) => `tests/fixtures/${file.replace('settings', 'settings_v1')}`;
const WITH_FIXTURES = Object.values(FORMATS).filter(({ store }) =>
  existsSync(pathOf(FILES[store])),
);

it('has a fixture of every store of the first release that has a format of its own', () => {
  expect(WITH_FIXTURES.map(({ store }) => store)).toEqual(
    expect.arrayContaining([
      ...['run', 'journal', 'runLog', 'frontier', 'trials', 'trialsDuel', 'trialsLog'],
      ...['hints', 'settings'],
    ]),
  );
});

it.each(WITH_FIXTURES)('a stored $store opens whole', (format) => {
  const text = readFileSync(pathOf(FILES[format.store]), 'utf8');
  const { save_version, ...value } = JSON.parse(text);
  expect(save_version).toBe(format.version);
  expect(decode(format, text)).toMatchObject({ status: 'ok', value });
});

it('a stored undo puts back every file that it names', () => {
  const undo = readFileSync(pathOf(UNDO_FILE), 'utf8');
  const files: [string, string | null][] = JSON.parse(undo).files;
  const halfImported = Object.fromEntries(files.map(([file]) => [file, 'half imported']));
  const storage = storageHolding({ ...halfImported, [UNDO_FILE]: undo });
  expect(storage.readAll()).toEqual(Object.fromEntries(files.filter(([, text]) => text !== null)));
});
