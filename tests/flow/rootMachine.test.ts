import { describe, expect, it } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { chartOf, descendants } from '../../src/flow/chart';
import { rootMachine, type RootInput } from '../../src/flow/rootMachine';
import { screenOf } from '../../src/flow/screens';
import { loadContent, modeInput } from '../support/modes';
import { memoryStorage } from '../support/storage';
import { tinyMachine } from '../support/tinyMode';

const load = async () => ({ machine: tinyMachine });
const input: RootInput = {
  modes: { expedition: load, frontier: load, trials: load },
  loadContent,
  storage: memoryStorage(),
  seed: 'acorn',
};
const MENU_EVENTS = [
  'new_expedition',
  'continue',
  'frontier',
  'trials',
  'hall',
  'open_run',
  'replays',
  'watch',
  'take_over',
  'daily',
  'open_link',
  'depart',
  'codex',
  'settings',
  'credits',
  'back',
] as const;

async function play(type: (typeof MENU_EVENTS)[number], changes: Partial<RootInput> = {}) {
  const flow = createActor(rootMachine, { input: { ...input, ...changes } });
  const emitted: unknown[] = [];
  flow.on('*', (event) => emitted.push(event));
  flow.start().send({ type });
  const { context } = await waitFor(flow, (snapshot) => !snapshot.matches('loading_mode'));
  return { flow, emitted, child: context.child! };
}

/** Such as `game.replays.choosing`. */
const idOf = (value) =>
  ['game', ...(typeof value === 'string' ? [value] : Object.entries(value)[0])].join('.');
const FIRST_STATES = {
  'game.hall': 'game.hall.visiting',
  'game.replays': 'game.replays.choosing',
  'game.expedition': 'game.expedition.playing',
  'game.frontier': 'game.frontier.playing',
  'game.trials': 'game.trials.playing',
};
const INNER_SCREENS = {
  'game.hall.visiting': 'hall',
  'game.hall.reading': 'hall_run',
  'game.hall.watching': 'replay',
  'game.hall.practising': 'practice',
  'game.replays.choosing': 'replays',
  'game.replays.watching': 'replay',
  'game.replays.practising': 'practice',
};

describe('the menus', () => {
  it('take every transition of their chart, and no other', async () => {
    const events = MENU_EVENTS.map((type) => ({ type, departure: { kind: 'saved_daily' } }));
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
        if (context.child)
          for (const type of ['watch', 'take_over', 'back', 'back']) flow.send({ type });
        context.child?.send({ type: 'quit' });
        const { value } = flow.getSnapshot();
        expect(screenOf(flow.getSnapshot())).toBe(INNER_SCREENS[idOf(value)] ?? value);
      }
    }

    const moves = chartOf(rootMachine).transitions.filter(({ from, to }) => from !== to);
    const entered = (id: string) => FIRST_STATES[id] ?? id;
    // A load that fails has a test of its own.
    walked.add('game.loading_mode > game.main_menu');
    expect(walked).toEqual(
      new Set(moves.map(({ from, to }) => `${entered(from)} > ${entered(to)}`)),
    );
  });

  it.each([
    ['new_expedition', 'expedition', false],
    ['continue', 'expedition', true],
    ['frontier', 'frontier', false],
    ['trials', 'trials', false],
  ] as const)(
    '%s starts the %s mode with the content, the storage and the seed',
    async (type, mode, resume) => {
      const { flow, child } = await play(type);
      expect(flow.getSnapshot()).toMatchObject({ value: { [mode]: 'playing' }, context: { mode } });
      expect(child.getSnapshot().context).toEqual(
        modeInput(input.storage, { seed: 'acorn', resume }),
      );
    },
  );

  it('come back, and say so, when a mode cannot be loaded', async () => {
    const { flow } = await play('trials', { modes: {} });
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

  it('has its save points and guards charted', () => {
    const { root, transitions } = chartOf(tinyMachine);
    expect(descendants(root).filter(({ saves }) => saves)).toMatchObject([{ key: 'fighting' }]);
    expect(transitions.filter(({ saves }) => saves)).toMatchObject([{ label: 'march [isReady]' }]);
  });
});
