import * as z from 'zod/mini';
import { createSignal } from '../rules/core/signal';
import { LANGUAGES } from '../text/language';
import { areUsable, DEFAULT_KEYS, KEY_ACTIONS, withAddedActions } from './keyBindings';
import { openSlot, soundValue, type SaveFormat } from './slot';
import type { GameStorage } from './storage';

/** With `window`, the game fills whatever room it is given. */
export const RESOLUTIONS = ['window', '1280x720', '1600x900', '1920x1080'] as const;

const bus = z.object({ volume: z.number().check(z.gte(0), z.lte(1)), muted: z.boolean() });

const storedKeys = z.partialRecord(z.enum(KEY_ACTIONS), z.string()).check(z.refine(areUsable));

const schema = z.object({
  resolution: z.enum(RESOLUTIONS),
  fullscreen: z._default(z.boolean(), false),
  music: bus,
  effects: bus,
  // These two follow the browser while they are null.
  language: z.nullable(z.enum(LANGUAGES)),
  reduced_motion: z.nullable(z.boolean()),
  slow_aiming: z._default(z.boolean(), true),
  // Absent until the player first folds or unfolds a unit's panel in battle.
  panel_folded: z.optional(z.boolean()),
  keys: z.pipe(storedKeys, z.transform(withAddedActions)),
});

export type Settings = z.infer<typeof schema>;

export const SETTINGS_FORMAT: SaveFormat<Settings> = {
  store: 'settings',
  version: 1,
  schema,
  backup: true,
};

const DEFAULTS: Settings = {
  resolution: 'window',
  fullscreen: false,
  music: { volume: 0.6, muted: false },
  effects: { volume: 0.8, muted: false },
  language: null,
  reduced_motion: null,
  slow_aiming: true,
  keys: DEFAULT_KEYS,
};

export interface SettingsStore {
  get: () => Settings;
  /** Applies the change at once, and saves it. */
  change: (changes: Partial<Settings>) => void;
  /** Takes up what is stored, after an import or a return to the previous save. */
  reload: () => void;
  subscribe: (listener: () => void) => () => void;
}

export function createSettingsStore(storage: GameStorage): SettingsStore {
  const slot = openSlot(storage, SETTINGS_FORMAT);
  const changed = createSignal();
  let settings = load();

  function load(): Settings {
    return soundValue(slot.read()) ?? DEFAULTS;
  }

  return {
    get: () => settings,
    change(changes) {
      settings = { ...settings, ...changes };
      slot.write(settings);
      changed.raise();
    },
    reload() {
      settings = load();
      changed.raise();
    },
    subscribe: changed.listen,
  };
}
