import { createContext, use, useSyncExternalStore, type Context } from 'react';
import type { Rulebook } from '../../replay/rulebook';
import type { Catalogue } from '../../rules/catalogue';
import type { Settings, SettingsStore } from '../../save/settings';
import type { GameStorage } from '../../save/storage';
import type { Translator } from '../../text/translator';

export interface Services {
  storage: GameStorage;
  settings: SettingsStore;
  text: Translator;
  loadCatalogue: () => Promise<Catalogue>;
  loadRulebook: () => Promise<Rulebook>;
}

export const ServicesContext = createContext<Services | null>(null);

export function useProvided<Value>(context: Context<Value | null>): Value {
  const value = use(context);
  if (value === null) throw new Error('This component must be inside the game’s Shell');
  return value;
}

export function useText(): Translator {
  return useProvided(ServicesContext).text;
}

export function useStorage(): GameStorage {
  return useProvided(ServicesContext).storage;
}

export function useSettings(): [Settings, SettingsStore['change']] {
  const { settings } = useProvided(ServicesContext);
  return [useSyncExternalStore(settings.subscribe, settings.get), settings.change];
}

export function useReducedMotion(): boolean {
  const [settings] = useSettings();
  return settings.reduced_motion ?? matchMedia('(prefers-reduced-motion: reduce)').matches;
}
