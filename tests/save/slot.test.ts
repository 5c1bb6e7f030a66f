import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { openSlot } from '../../src/save/slot';
import { createStorage } from '../../src/save/storage';
import { memoryStorage } from '../support/storage';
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

  it('never loses unreadable data, whatever is done next', () => {
    const step = fc.record({ damage: fc.string(), erase: fc.boolean(), full: fc.boolean() });
    fc.assert(
      fc.property(fc.array(step, { maxLength: 5 }), (steps) => {
        const { slot, disk } = slotHolding();
        const mustSurvive: string[] = [];
        for (const { damage, erase, full } of steps) {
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

describe('storage', () => {
  it('reports once that writes do not fit, and keeps the old value', () => {
    const { slot, disk, storage } = slotHolding();
    const onFailed = vi.fn();
    storage.onWriteFailed(onFailed);
    slot.write(run(1));
    disk.full = true;
    expect([slot.write(run(2)), slot.write(run(3))]).toEqual([false, false]);
    expect(onFailed).toHaveBeenCalledOnce();
    expect(slot.read()).toEqual({ status: 'ok', value: run(1) });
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
