import { emit, setup } from 'xstate';
import * as z from 'zod/mini';
import type { ModeInput } from '../../src/flow/mode';
import type { SaveFormat } from '../../src/save/slot';

export const TINY_FORMAT: SaveFormat<{ party: { gold: number } }> = {
  store: 'run',
  version: 3,
  schema: z.object({ party: z.object({ gold: z.int() }) }),
  backup: true,
};

/** The least that a mode can be, for testing what surrounds one. */
export const tinyMachine = setup({
  types: { input: {} as ModeInput, context: {} as ModeInput },
  actions: { saveRun: () => {} },
  guards: { isReady: () => true },
}).createMachine({
  id: 'tiny',
  context: ({ input }) => input,
  initial: 'camp',
  on: { quit: '.gone' },
  states: {
    camp: {
      meta: { screen: 'camp' },
      entry: emit({ type: 'run_started', run_id: 'first' }),
      on: { march: { target: 'road', guard: 'isReady', actions: 'saveRun' } },
    },
    road: {
      meta: { screen: 'road' },
      initial: 'walking',
      states: {
        walking: { on: { ambush: 'fighting' } },
        fighting: { meta: { screen: 'battle' }, entry: 'saveRun' },
      },
    },
    gone: { type: 'final', entry: emit({ type: 'run_failed' }) },
  },
});
