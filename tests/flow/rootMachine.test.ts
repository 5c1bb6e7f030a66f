import { describe, expect, it } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { chartOf, descendants } from '../../src/flow/chart';
import { logEvents } from '../../src/flow/eventLog';
import { rootMachine, type RootInput } from '../../src/flow/rootMachine';
import { screenOf } from '../../src/flow/screens';
import { loadContent, modeInput } from '../support/modes';
import { memoryStorage } from '../support/storage';
import { tinyMachine } from '../support/tinyMode';

const load = async () => ({ machine: tinyMachine });
const input: RootInput = {
  modes: { expedition: load, frontier: load },
  loadContent,
  storage: memoryStorage(),
  seed: 'acorn',
};
const MENU_EVENTS = [
  'new_expedition',
  'continue',
  'frontier',
  'trials',
  'replays',
  'watch',
  'codex',
  'settings',
  'credits',
  'back',
] as const;

async function play(type: (typeof MENU_EVENTS)[number]) {
  const flow = createActor(rootMachine, { input });
  const emitted: unknown[] = [];
  flow.on('*', (event) => emitted.push(event));
  const log = logEvents(flow);
  flow.start().send({ type });
  const { context } = await waitFor(flow, (snapshot) => !snapshot.matches('loading_mode'));
  return { flow, emitted, log, child: context.child! };
}

/** Such as `game.replays.choosing`. */
const idOf = (value) =>
  ['game', ...(typeof value === 'string' ? [value] : Object.entries(value)[0])].join('.');
const FIRST_STATES = {
  'game.replays': 'game.replays.choosing',
  'game.playing_mode': 'game.playing_mode.playing',
};
const INNER_SCREENS = { 'game.replays.choosing': 'replays', 'game.replays.watching': 'replay' };

describe('the menus', () => {
  it('take every transition of their chart, and no other', async () => {
    const events = MENU_EVENTS.map((type) => ({ type }));
    const paths = getShortestPaths(rootMachine, {
      input,
      events,
      serializeState: ({ value }) => idOf(value),
    });
    const walked = new Set<string>();

    for (const { steps, state } of paths) {
      for (const event of events) {
        const flow = createActor(rootMachine, { input }).start();
        steps.slice(1).forEach((step) => flow.send(step.event));
        expect(flow.getSnapshot().value).toEqual(state.value);

        let from = idOf(state.value);
        flow.subscribe(({ value }) => {
          if (idOf(value) !== from) walked.add(`${from} > ${idOf(value)}`);
          from = idOf(value);
        });
        flow.send(event);
        const { context } = await waitFor(flow, (snapshot) => !snapshot.matches('loading_mode'));
        if (context.child) for (const type of ['watch', 'back']) flow.send({ type });
        context.child?.send({ type: 'quit' });
        const { value } = flow.getSnapshot();
        expect(screenOf(flow.getSnapshot())).toBe(INNER_SCREENS[idOf(value)] ?? value);
      }
    }

    const moves = chartOf(rootMachine).transitions.filter(({ from, to }) => from !== to);
    const entered = (id: string) => FIRST_STATES[id] ?? id;
    expect(walked).toEqual(
      new Set(moves.map(({ from, to }) => `${entered(from)} > ${entered(to)}`)),
    );
  });

  it.each([
    ['new_expedition', 'expedition', false],
    ['continue', 'expedition', true],
    ['frontier', 'frontier', false],
  ] as const)(
    '%s starts the %s mode with the content, the storage and the seed',
    async (type, mode, resume) => {
      const { flow, child } = await play(type);
      expect(flow.getSnapshot().context.mode).toBe(mode);
      expect(child.getSnapshot().context).toEqual(
        modeInput(input.storage, { seed: 'acorn', resume }),
      );
    },
  );

  it('come back, and say so, when a mode cannot be loaded', async () => {
    const { flow } = await play('trials');
    expect(flow.getSnapshot()).toMatchObject({ value: 'main_menu', context: { loadFailed: true } });
  });
});

describe('a running mode', () => {
  it('has every event emitted again, from its first to its last', async () => {
    const { flow, child, emitted } = await play('new_expedition');
    child.send({ type: 'quit' });
    expect(emitted).toEqual([{ type: 'run_started', run_id: 'first' }, { type: 'run_failed' }]);
    expect(flow.getSnapshot().value).toBe('main_menu');
    expect(flow.getSnapshot().children).toEqual({});
  });

  it('shows the screen of its innermost state that names one', async () => {
    const { child } = await play('new_expedition');
    child.send({ type: 'march' });
    expect(screenOf(child.getSnapshot())).toBe('road');
    child.send({ type: 'ambush' });
    expect(screenOf(child.getSnapshot())).toBe('battle');
  });

  it('has its events and saves logged, newest first', async () => {
    const { child, log } = await play('new_expedition');
    child.send({ type: 'march' });
    expect(log.get().slice(0, 3)).toMatchObject([
      { kind: 'saved', name: 'saveRun' },
      { kind: 'received', name: 'march' },
      { kind: 'emitted', name: 'run_started' },
    ]);
  });

  it('has its save points and guards charted', () => {
    const { root, transitions } = chartOf(tinyMachine);
    expect(descendants(root).filter(({ saves }) => saves)).toMatchObject([{ key: 'fighting' }]);
    expect(transitions.filter(({ saves }) => saves)).toMatchObject([{ label: 'march [isReady]' }]);
  });
});
