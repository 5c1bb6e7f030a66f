import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { EXPEDITION_JOURNAL, FRONTIER_JOURNAL } from '../../src/save/battleJournal';
import { FILES } from '../../src/save/files';
import { openSlot } from '../../src/save/slot';
import { memoryStorage } from '../support/storage';

const FIXTURE = readFileSync(new URL('../fixtures/journal_v1.json', import.meta.url), 'utf8');

it.each([EXPEDITION_JOURNAL, FRONTIER_JOURNAL])(
  '$store opens a version 1 journal with every kind of command, and drops nothing',
  (format) => {
    const storage = memoryStorage();
    storage.write(FILES[format.store], FIXTURE);
    const value = { ...JSON.parse(FIXTURE), save_version: undefined };
    expect(openSlot(storage, format).read()).toEqual({ status: 'ok', value });
  },
);
