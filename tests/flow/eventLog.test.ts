import { expect, it } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { logEvents } from '../../src/flow/eventLog';
import { expeditionMachine } from '../../src/flow/expedition/expeditionMachine';
import { rootMachine } from '../../src/flow/rootMachine';
import { trialsMachine } from '../../src/flow/trials/trialsMachine';
import { loadContent } from '../support/modes';
import { memoryStorage } from '../support/storage';

const modes = {
  expedition: async () => ({ machine: expeditionMachine }),
  trials: async () => ({ machine: trialsMachine }),
};

async function open(type: 'new_expedition' | 'trials') {
  const storage = memoryStorage();
  const flow = createActor(rootMachine, { input: { modes, loadContent, storage, seed: 'acorn' } });
  const log = logEvents(flow);
  flow.start().send({ type });
  const { context } = await waitFor(flow, (snapshot) => !snapshot.matches('loading_mode'));

  /** What the event adds to the log, oldest first. */
  function linesAfter(event) {
    const [{ serial: last }] = log.get();
    context.child.send(event);
    const added = log.get().filter(({ serial }) => serial > last);
    return added.map(({ name, kind }) => `${name} ${kind}`).toReversed();
  }
  return { disk: storage.disk, linesAfter };
}

it('lists an event, the files that it stores, and each flow event once', async () => {
  const { linesAfter } = await open('new_expedition');
  expect(linesAfter({ type: 'march' })).toEqual([
    'march received',
    'run_state_v3.json stored',
    'run_log_v1.json stored',
    'run_started emitted',
  ]);
  expect(linesAfter({ type: 'suspend' })).toEqual([
    'suspend received',
    'done (expedition) received',
  ]);
});

it('tells a save that failed from one that was stored', async () => {
  const { disk, linesAfter } = await open('new_expedition');
  disk.full = true;
  expect(linesAfter({ type: 'setDifficulty', difficulty: 'hard' })).toEqual([
    'setDifficulty received',
    'run_state_v3.json not_stored',
  ]);
  disk.full = false;
  expect(linesAfter({ type: 'march' })).toContain('run_state_v3.json stored');
});

it.each([
  [false, 'erased'],
  [true, 'not_erased'],
])('shows an erasure (refused: %s)', async (isRefused, outcome) => {
  const { disk, linesAfter } = await open('trials');
  linesAfter({ type: 'begin', classId: 'archer' });
  disk.fails = () => isRefused;
  expect(linesAfter({ type: 'abandon' })).toContain(`trials_v1.json ${outcome}`);
});
