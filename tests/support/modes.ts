import { createActor } from 'xstate';
import { CATALOGUE } from '../../src/content/catalogue';
import { RULES_HASH } from '../../src/content/rulesHash';
import { memoryStorage } from './storage';

export const CONTENT = { catalogue: CATALOGUE, rulesHash: RULES_HASH };

export const loadContent = async () => CONTENT;

/** What the root chart hands a mode. */
export function modeInput(
  storage = memoryStorage(),
  { seed = null as string | null, resume = true } = {},
) {
  return { ...CONTENT, storage, seed, resume };
}

/** A mode's machine, started as the menu would start it. */
export function openMode(machine, ...input: Parameters<typeof modeInput>) {
  return createActor(machine, { input: modeInput(...input) }).start();
}
