import { createBrowserReceiver, createInspector } from '@statelyai/inspect';
import { describe, expect, it } from 'vitest';
import { createActor, createMachine, waitFor } from 'xstate';
import { connectToStately } from '../../src/app/inspectorConnection';
import { playStage } from '../../src/bots/frontier/playStage';
import { playTrials } from '../../src/bots/trials/playTrials';
import { CATALOGUE } from '../../src/content/catalogue';
import { sessionOf } from '../../src/flow/battle/battleMachine';
import { expeditionMachine } from '../../src/flow/expedition/expeditionMachine';
import { isFlowEvent } from '../../src/flow/flowEvents';
import { frontierMachine } from '../../src/flow/frontier/frontierMachine';
import { rootMachine } from '../../src/flow/rootMachine';
import { trialsMachine } from '../../src/flow/trials/trialsMachine';
import { playEntry } from '../support/expeditionFlow';
import { progressWith } from '../support/frontier';
import { loadContent } from '../support/modes';
import { memoryStorage } from '../support/storage';
import { winningRun } from '../support/winningRun';

const MODES = {
  expedition: async () => ({ machine: expeditionMachine }),
  frontier: async () => ({ machine: frontierMachine }),
  trials: async () => ({ machine: trialsMachine }),
};

/** As much of a window as the library uses. What is posted is cloned, as between real ones. */
function fakeWindow(fields) {
  const target = Object.assign(new EventTarget(), fields);
  target.postMessage = (data) =>
    target.dispatchEvent(new MessageEvent('message', { data: structuredClone(data) }));
  return target;
}

function startGame(seed: string, modes = MODES) {
  const flow = createActor(rootMachine, {
    input: { modes, loadContent, storage: memoryStorage(), seed },
  });
  const actors = new Map();
  flow.system.inspect(({ actorRef }) => actors.set(actorRef.sessionId, actorRef));
  const emitted = [];
  flow.on('*', (event) => emitted.push(event));

  let page;
  const host = fakeWindow({ open: () => (page = fakeWindow({ opener: host })) });
  const reopen = connectToStately(flow, 'http://127.0.0.1/', host);
  flow.start();

  /** Opens an inspector page, which listens with the library's receiver. */
  function openInspector() {
    reopen();
    const posted = [];
    const received = [];
    page.addEventListener('message', ({ data }) => posted.push(data));
    // The receiver greets its opener as it is made, and a real greeting arrives later.
    let greeting;
    page.opener = { postMessage: (data) => (greeting = data) };
    createBrowserReceiver({ window: page }).subscribe((message) => received.push(message));
    host.postMessage(greeting);
    return { posted, received };
  }

  async function enter(type) {
    flow.send({ type });
    const { context } = await waitFor(flow, (snapshot) => !snapshot.matches('loading_mode'));
    const mode = context.child;
    return {
      send: mode.send,
      state: () => mode.getSnapshot().value,
      context: () => mode.getSnapshot().context,
      battle: () => sessionOf(mode.getSnapshot().children.battle),
    };
  }

  function expectTrueStates({ received }) {
    const shown = new Map();
    for (const { sessionId, snapshot } of received) if (snapshot) shown.set(sessionId, snapshot);
    for (const [id, actor] of actors) {
      const { status, value } = actor.getSnapshot();
      expect([shown.get(id)?.status, shown.get(id)?.value]).toEqual([status, value]);
    }
    return shown;
  }

  return { flow, emitted, openInspector, enter, expectTrueStates };
}

function expectValid({ posted, received }) {
  expect(received).toHaveLength(posted.length);
  const machines = new Map();
  for (const message of received) {
    const { type, sessionId, parentId, definition, snapshot } = message;
    expect(Buffer.byteLength(JSON.stringify(message))).toBeLessThan(50_000);
    if (type === '@xstate.actor') {
      if (machines.size > 0) expect(machines.has(parentId)).toBe(true);
      machines.set(sessionId, createMachine(JSON.parse(definition)));
    }
    expect(machines.has(sessionId)).toBe(true);
    // It throws for a state that the definition lacks.
    if (snapshot?.value) machines.get(sessionId).resolveState({ value: snapshot.value });
  }
}

function expectFlowEvents({ received }, { emitted }) {
  const names = new Map(
    received.flatMap(({ name, sessionId }) => (name ? [[sessionId, name]] : [])),
  );
  const heard = received.filter(
    ({ type, event }) => type === '@xstate.event' && isFlowEvent(event.type),
  );
  expect(heard.map(({ event }) => event)).toEqual(emitted);
  expect(new Set(heard.map(({ sessionId }) => names.get(sessionId)))).toEqual(new Set(['game']));
  expect(names.get(heard.at(-1).sourceId)).toBe(emitted.at(-1).mode);
}

describe(
  'an inspector is told the truth, in valid messages under 50 kB,',
  { timeout: 300_000 },
  () => {
    it('through a whole Expedition and its replay, even if it is opened at the end', async () => {
      const { seed, log } = winningRun();
      // The bot's battles are reported as they went, and not fought a second time.
      const machine = expeditionMachine.provide({ actors: { battle: createMachine({}) } });
      const game = startGame(seed, { expedition: async () => ({ machine }) });
      const inspector = game.openInspector();
      const mode = await game.enter('new_expedition');
      for (const entry of log) {
        if (entry.battle) {
          mode.send({
            type: 'battle_ended',
            summary: entry.command.summary,
            commands: entry.battle,
          });
          mode.send({ type: 'xstate.done.actor.battle' });
        } else playEntry(mode, entry);
        const shown = game.expectTrueStates(inspector);
        const { context } = shown.get(game.flow.getSnapshot().context.child.sessionId);
        expect(context.expedition).toEqual(mode.context().expedition);
      }
      game.flow.send({ type: 'watch', replay: { entries: mode.context().log.entries } });
      expectValid(inspector);
      expectFlowEvents(inspector, game);

      // Enough to push the actors' first messages out of the recent ones.
      for (let sent = 0; sent < 300; sent += 1) game.flow.send({ type: 'codex' });
      const late = game.openInspector();
      expectValid(late);
      game.expectTrueStates(late);
    });

    it('through a Frontier stage', async () => {
      const [stageId, seed] = ['meadow_road', 'acorn'];
      const { hero } = progressWith();
      const { log } = playStage(CATALOGUE, {
        stageId,
        seed,
        hero,
        bot: 'skilled',
        difficulty: 'normal',
      });
      const game = startGame(seed);
      const inspector = game.openInspector();
      const mode = await game.enter('frontier');
      for (const type of ['select', 'select', 'start']) mode.send({ type, stageId });
      game.expectTrueStates(inspector);
      playEntry(mode, { battle: log });
      for (const type of ['exit', 'back']) mode.send({ type });
      expect(game.flow.getSnapshot().value).toBe('main_menu');
      game.expectTrueStates(inspector);
      expectValid(inspector);
      expectFlowEvents(inspector, game);
    });

    it('through a climb of the Trials', async () => {
      const { log } = playTrials(CATALOGUE, { seed: 'acorn', classId: 'warrior', bot: 'skilled' });
      const game = startGame('acorn');
      const inspector = game.openInspector();
      const mode = await game.enter('trials');
      mode.send({ type: 'begin', classId: 'warrior' });
      for (const { command } of log) {
        if (mode.state() === 'ladder') mode.send({ type: 'fight' });
        if (command.type === 'finishDuel') mode.send({ type: 'duel_over' });
        else if (mode.state() === 'duel') mode.context().session.send(command);
        else mode.send({ type: 'choose', command });
        game.expectTrueStates(inspector);
      }
      expectValid(inspector);
      expectFlowEvents(inspector, game);
    });

    it('when a mode throws', async () => {
      const jam = () => {
        throw new Error('Jammed');
      };
      const machine = createMachine({ on: { jam: { actions: jam } } });
      const game = startGame('acorn', { trials: async () => ({ machine }) });
      const inspector = game.openInspector();
      const mode = await game.enter('trials');
      for (const actor of [game.flow, game.flow.getSnapshot().context.child])
        actor.subscribe({ error() {} });
      mode.send({ type: 'jam' });
      await Promise.resolve();
      expect(game.expectTrueStates(inspector).get(game.flow.sessionId)).toMatchObject({
        status: 'error',
        error: 'Error: Jammed',
      });
    });
  },
);

it('messages have the fields and the version of the library’s own', () => {
  const own = [];
  const library = createInspector({ send: (message) => own.push(message) });
  library.actor('game');
  library.event('game', 'ping');
  library.snapshot('game', {});
  const { received } = startGame('acorn').openInspector();
  const shape = (message) => [message.type, message._version, Object.keys(message).toSorted()];
  expect(received.map(shape)).toEqual(own.map(shape));
});
