import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createActor, createMachine } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { playStage } from '../../src/bots/frontier/playStage';
import { CATALOGUE } from '../../src/content/catalogue';
import { chartOf, descendants } from '../../src/flow/chart';
import { frontierMachine } from '../../src/flow/frontier/frontierMachine';
import type { FrontierEvent } from '../../src/flow/frontier/frontierSetup';
import { screenOf } from '../../src/flow/screens';
import type { BattleSummary } from '../../src/rules/battle/summary';
import { hashOf } from '../../src/rules/core/hash';
import {
  cleared,
  progressWith,
  savedProgress,
  startFrontier,
  storageWith,
} from '../support/frontier';
import { memoryStorage } from '../support/storage';
import { modeInput } from '../support/modes';

const KEY = 'heroes-are-made/frontier_v1.json';
const BATTLE_DONE = { type: 'xstate.done.actor.battle' } as unknown as FrontierEvent;

function ending(victory: boolean): FrontierEvent {
  return {
    type: 'battle_ended',
    summary: { victory, core_health: victory ? 20 : 0 } as BattleSummary,
    commands: [],
  };
}

const EVENTS: FrontierEvent[] = [
  { type: 'select', stageId: 'meadow_road' },
  { type: 'select', stageId: 'demon_throne' },
  { type: 'choose', command: { type: 'buyUpgrade', upgradeId: 'war_horn' } },
  ...(
    ['open_hero', 'open_upgrades', 'close', 'start', 'back', 'suspend', 'retry', 'exit'] as const
  ).map((type) => ({ type })),
];

it('reaches every state, and at every step the save holds all that has been won and chosen', () => {
  const machine = frontierMachine.provide({
    actors: { battleMachine: createMachine({}) as never },
  });
  const inputWith = (storage = memoryStorage()) =>
    modeInput(storage, { seed: 'test', resume: false });
  const paths = getShortestPaths(machine, {
    input: inputWith(),
    serializeState: ({ value, context }) =>
      JSON.stringify([
        value,
        context.progress,
        context.selectedId,
        context.reveal,
        context.result?.summary,
      ]),
    events({ value, context }) {
      if (value !== 'battle') return EVENTS;
      return context.progress.attempt ? [...EVENTS, ending(true), ending(false)] : [BATTLE_DONE];
    },
  });

  const reached = new Set<string>();
  for (const { steps } of paths) {
    const input = inputWith();
    const actor = createActor(machine, { input }).start();
    for (const { event } of steps.slice(1)) actor.send(event);
    const { value, context } = actor.getSnapshot();
    reached.add(
      Object.entries(typeof value === 'string' ? { [value]: '' } : value)
        .flat()
        .findLast(Boolean)!,
    );
    expect(savedProgress(input.storage) ?? progressWith()).toEqual(context.progress);
    expect(context.selectedId).not.toBe('demon_throne');
  }
  const leaves = descendants(chartOf(frontierMachine).root).filter(
    ({ children }) => children.length === 0,
  );
  expect([...reached, 'routing'].toSorted()).toEqual(leaves.map(({ key }) => key).toSorted());
});

it("plays a bot's battle to the same end, saves the stars at once, and reveals them once", () => {
  const { hero } = progressWith();
  const played = playStage(CATALOGUE, {
    stageId: 'meadow_road',
    seed: 'test',
    bot: 'skilled',
    difficulty: 'normal',
    hero,
  });
  const { actor, storage, session, enter } = startFrontier();
  enter('meadow_road');
  for (const { tick, command } of played.log) {
    session().runTo(tick);
    session().send(command);
  }
  session().runTo(Infinity);
  expect(screenOf(actor.getSnapshot())).toBe('battle');
  expect(actor.getSnapshot().context.result?.summary.hash).toBe(played.summary.hash);
  expect(savedProgress(storage)).toMatchObject({
    stars: { meadow_road: played.stars },
    attempt: null,
  });

  session().leave();
  expect(actor.getSnapshot().value).toEqual({ result: 'victory' });
  actor.send({ type: 'retry' });
  expect(actor.getSnapshot().value).toEqual({ result: 'victory' });

  const reopened = startFrontier(storage).actor;
  expect(reopened.getSnapshot().value).toEqual({ result: 'victory' });
  reopened.send({ type: 'exit' });
  expect(reopened.getSnapshot().context.reveal?.unlocked).toEqual(['twin_trails']);
  expect(startFrontier(storage).actor.getSnapshot().context.reveal).toBeNull();
});

it('retries a lost stage afresh, at the same difficulty', () => {
  const { actor, session } = startFrontier();
  actor.send({ type: 'select', stageId: 'meadow_road' });
  actor.send({ type: 'select', stageId: 'meadow_road' });
  actor.send({ type: 'set_difficulty', difficulty: 'hard' });
  actor.send({ type: 'start' });
  const first = session();
  first.send({ type: 'callWave' });
  first.runTo(Infinity);
  first.leave();
  expect(actor.getSnapshot().value).toEqual({ result: 'defeat' });

  actor.send({ type: 'retry' });
  expect(session().battle.state).toMatchObject({ tick: 0, phase: 'prepare' });
  expect(session().battle.setup).toEqual(first.battle.setup);
  expect(actor.getSnapshot().context.progress.attempt?.difficulty).toBe('hard');
});

it('resumes a suspended battle where it stood', () => {
  const { actor, storage, session, enter } = startFrontier(
    storageWith(progressWith({ stars: cleared(1), upgrades: { masons: 1 } })),
  );
  enter('twin_trails');
  session().send({ type: 'build', slot: 0, towerId: 'archer_1' });
  session().send({ type: 'callWave' });
  session().runTo(300);
  session().setPaused(true);
  const hash = hashOf(session().battle.state);
  actor.send({ type: 'suspend' });
  expect(actor.getSnapshot().status).toBe('done');

  const resumed = startFrontier(storage).session();
  expect([resumed.opening, hashOf(resumed.battle.state)]).toEqual(['resumed', hash]);
});

it('opens a save of the first version', () => {
  const text = readFileSync(new URL('../fixtures/frontier_v1.json', import.meta.url), 'utf8');
  const { context, value } = startFrontier(memoryStorage({ [KEY]: text })).actor.getSnapshot();
  expect(value).toBe('battle');
  expect({ save_version: 1, ...context.progress }).toMatchObject(JSON.parse(text));
});

it.each([
  '{"save_version":1,"stars":',
  '{"save_version":9}',
  '{"save_version":1,"stars":{"meadow_road":7}}',
])('keeps progress that cannot be read: %s', (text) => {
  const { storage, enter } = startFrontier(memoryStorage({ [KEY]: text }));
  expect(storage.disk.items.get(KEY)).toBe(text);
  enter('meadow_road');
  expect(storage.disk.items.get(`${KEY}.unreadable-1`)).toBe(text);
});
