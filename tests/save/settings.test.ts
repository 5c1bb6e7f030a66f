import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DEFAULT_KEYS, KEY_ACTIONS, rebind } from '../../src/save/keyBindings';
import { createSettingsStore } from '../../src/save/settings';
import { memoryStorage } from '../support/storage';

const KEY = 'heroes-are-made/settings.cfg';

it('reads a version 1 settings file', () => {
  const text = readFileSync('tests/fixtures/settings_v1.cfg', 'utf8');
  expect(createSettingsStore(memoryStorage({ [KEY]: text })).get()).toMatchObject({
    resolution: '1600x900',
    music: { volume: 0.35, muted: true },
    language: 'ko',
    keys: { panUp: 'ArrowUp' },
  });
});

it.each([
  [{}, 'KeyH'],
  [{ pause: 'KeyH' }, 'KeyG'],
  [{ pause: 'KeyH', speed: 'KeyG', slot1: 'Equal', slot2: 'Minus' }, 'KeyJ'],
])('adds actions to stored keys and keeps those that the player chose: %o', (chosen, foldPanel) => {
  const stored = JSON.parse(readFileSync('tests/fixtures/settings_v1.cfg', 'utf8'));
  Object.assign(stored.keys, chosen);
  const text = JSON.stringify(stored);
  const storage = memoryStorage({ [KEY]: text });

  const { keys } = createSettingsStore(storage).get();
  expect(keys).toMatchObject({ ...stored.keys, foldPanel });
  expect(new Set(Object.values(keys)).size).toBe(KEY_ACTIONS.length);
  expect(storage.disk.items.get(KEY)).toBe(text);
});

it('starts from the defaults when the file is unreadable, and leaves it alone', () => {
  const storage = memoryStorage({ [KEY]: '{' });
  expect(createSettingsStore(storage).get().resolution).toBe('window');
  expect(storage.disk.items.get(KEY)).toBe('{');
});

it('applies a change that cannot be saved', () => {
  const storage = memoryStorage();
  const settings = createSettingsStore(storage);
  storage.disk.full = true;
  settings.change({ language: 'ko' });
  expect(settings.get().language).toBe('ko');
});

it('keeps one key to each action, however they are rebound', () => {
  const change = fc.tuple(
    fc.constantFrom(...KEY_ACTIONS),
    fc.constantFrom('KeyW', 'KeyZ', 'Space'),
  );
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      let keys = DEFAULT_KEYS;
      for (const [action, code] of changes) {
        keys = rebind(keys, action, code);
        expect(keys[action]).toBe(code);
        expect(new Set(Object.values(keys)).size).toBe(KEY_ACTIONS.length);
      }
    }),
    { seed: 1 },
  );
});
