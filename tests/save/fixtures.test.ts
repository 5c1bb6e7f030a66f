import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { FRONTIER_CHECKPOINT } from '../../src/save/battleJournal';
import { DAILY_TRIES_FORMAT } from '../../src/save/dailyTries';
import { FILES } from '../../src/save/files';
import { SCORES_TO_BEAT_FORMAT } from '../../src/save/scoresToBeat';
import { openSlot } from '../../src/save/slot';
import { memoryStorage } from '../support/storage';

it.each([FRONTIER_CHECKPOINT, DAILY_TRIES_FORMAT, SCORES_TO_BEAT_FORMAT])(
  'a stored $store opens whole',
  (format) => {
    const file = FILES[format.store];
    const text = readFileSync(`tests/fixtures/${file}`, 'utf8');
    const storage = memoryStorage();
    storage.write(file, text);
    const { save_version, ...value } = JSON.parse(text);
    expect(save_version).toBe(format.version);
    expect(openSlot(storage, format).read()).toMatchObject({ status: 'ok', value });
  },
);
