import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import * as z from 'zod/mini';
import { FILES } from '../../src/save/files';
import { openSlot } from '../../src/save/slot';
import { createStorage } from '../../src/save/storage';
import { memoryStorage, reloaded, storageHolding } from '../support/storage';
import { TINY_FORMAT } from '../support/tinyMode';

const KEY = 'heroes-are-made/run_state_v3.json';
const run = (gold: number) => ({ party: { gold } });

function slotHolding(text?: string) {
  const storage = memoryStorage(text === undefined ? {} : { [KEY]: text });
  return { storage, disk: storage.disk, slot: openSlot(storage, TINY_FORMAT) };
}

describe('a slot', () => {
  it('stores a value under its version and reads it back', () => {
    const { slot, disk } = slotHolding();
    expect(slot.read()).toEqual({ status: 'missing' });
    slot.write(run(5));
    expect(disk.items.get(KEY)).toBe('{"save_version":3,"party":{"gold":5}}');
    expect(slot.read()).toEqual({ status: 'ok', value: run(5) });
  });

  it.each([
    ['{"save_version":3,"par', { cause: 'not_json' }],
    ['', { cause: 'not_json' }],
    ['null', { cause: 'wrong_shape', field: 'save_version' }],
    ['{"save_version":3,"party":{"gold":"x"}}', { cause: 'wrong_shape', field: 'party.gold' }],
    ['{"save_version":2}', { cause: 'older_version', version: 2 }],
    ['{"save_version":4}', { cause: 'newer_version', version: 4 }],
  ])('names what is wrong with %j', (text, fault) => {
    expect(slotHolding(text).slot.read()).toEqual({ status: 'unreadable', fault, text });
  });

  it('keeps the previous good value, and erases it with the newest', () => {
    const { slot, disk } = slotHolding();
    [1, 2, 2].forEach((gold) => slot.write(run(gold)));
    expect(slot.readBackup()).toEqual({ status: 'ok', value: run(1) });
    slot.erase();
    expect(disk.items.size).toBe(0);
  });

  it('keeps aside an unreadable backup, and the sound backup of an unreadable save', () => {
    for (const [text, backup] of [
      ['{"save_version":3,"party":{"gold":1}}', '{"save_version":4}'],
      ['{', '{"save_version":3,"party":{"gold":1}}'],
    ]) {
      const storage = memoryStorage({ [KEY]: text, [`${KEY}.backup`]: backup });
      [2, 3].forEach((gold) => openSlot(storage, TINY_FORMAT).write(run(gold)));
      expect(storage.disk.items.get(`${KEY}.backup.unreadable-1`)).toBe(backup);
    }
  });

  it('never loses unreadable data, whatever is done next', () => {
    const step = fc.record({ damage: fc.string(), erase: fc.boolean(), full: fc.boolean() });
    fc.assert(
      fc.property(fc.array(step, { maxLength: 5 }), (steps) => {
        let storage = memoryStorage();
        const mustSurvive: string[] = [];
        for (const { damage, erase, full } of steps) {
          storage = reloaded(storage);
          const [slot, { disk }] = [openSlot(storage, TINY_FORMAT), storage];
          disk.items.set(KEY, damage);
          disk.full = full;
          if (erase) slot.erase();
          else slot.write(run(1));
          expect([...disk.items.values()]).toEqual(
            expect.arrayContaining([...mustSurvive, damage]),
          );
          if (!full) mustSurvive.push(damage);
        }
      }),
      { seed: 1 },
    );
  });
});

describe('an older version', () => {
  const migrations = {
    1: z.pipe(
      z.object({ coins: z.int() }),
      z.transform(({ coins }) => ({ gold: coins })),
    ),
    2: z.pipe(
      z.object({ gold: z.int() }),
      z.transform((party) => ({ party })),
    ),
  };
  const open = (storage) => openSlot(storage, { ...TINY_FORMAT, migrations });

  it.each([
    ['{"save_version":1,"coins":7}', { value: run(7) }],
    ['{"save_version":2,"gold":7}', { value: run(7) }],
    ['{"save_version":1,"coins":"x"}', { fault: { cause: 'wrong_shape', field: 'coins' } }],
    ['{"save_version":0}', { fault: { cause: 'older_version', version: 0 } }],
  ])('%s is migrated step by step, or says why not', (text, reading) => {
    expect(open(slotHolding(text).storage).read()).toMatchObject(reading);
  });

  it('becomes the backup, as it was, at the next write', () => {
    const { storage, disk } = slotHolding('{"save_version":1,"coins":7}');
    open(storage).write(run(8));
    expect(disk.items.get(`${KEY}.backup`)).toBe('{"save_version":1,"coins":7}');
  });
});

describe('storage', () => {
  it('drops the logs to make room for a save, and does not report a log that will not fit', () => {
    const storage = storageHolding({ [FILES.runLog]: 'x'.repeat(50), [FILES.trialsLog]: 'x' });
    storage.disk.room = 60;
    expect(openSlot(storage, TINY_FORMAT).write(run(1))).toBe(true);
    expect(storage.write(FILES.runLog, 'x'.repeat(50))).toBe(false);
    expect([[...storage.disk.items.keys()], storage.isBehind()]).toEqual([[KEY], false]);
  });

  it('changes nothing once it is sealed', () => {
    const { slot, storage, disk } = slotHolding('{');
    storage.seal();
    slot.write(run(1));
    slot.erase();
    expect([storage.replaceAll({}), [...disk.items]]).toEqual([false, [[KEY, '{']]]);
  });

  it('reports once that writes do not fit, keeps the old value stored, and the new in memory', () => {
    const { slot, disk, storage } = slotHolding();
    const onFailed = vi.fn();
    storage.onBehindChanged(onFailed);
    slot.write(run(1));
    disk.full = true;
    expect([slot.write(run(2)), slot.write(run(3))]).toEqual([false, false]);
    expect(onFailed).toHaveBeenCalledOnce();
    expect(slot.read()).toEqual({ status: 'ok', value: run(3) });
    expect(openSlot(reloaded(storage), TINY_FORMAT).read()).toMatchObject({ value: run(1) });
  });

  it('seems empty when the browser blocks it', () => {
    const storage = createStorage(() => {
      throw new DOMException('Blocked', 'SecurityError');
    });
    const slot = openSlot(storage, TINY_FORMAT);
    expect(slot.write(run(1))).toBe(false);
    slot.erase();
    expect(slot.read()).toEqual({ status: 'missing' });
    expect(storage.readAll()).toEqual({});
  });

  it('lists the game’s files and no others', () => {
    const storage = memoryStorage({ [KEY]: 'ours', other: 'theirs' });
    expect(storage.readAll()).toEqual({ 'run_state_v3.json': 'ours' });
  });
});
