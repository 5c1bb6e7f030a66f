import { describe, expect, it } from 'vitest';
import { createActor, setup } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import {
  battleMachine,
  sessionOf,
  type BattleActor,
  type BattleEnded,
  type BattleInput,
} from '../../src/flow/battle/battleMachine';
import { chartOf, descendants } from '../../src/flow/chart';
import type { BattleSession } from '../../src/play/battle/session';
import { summaryOf } from '../../src/rules/battle/summary';
import { EXPEDITION_JOURNAL } from '../../src/save/battleJournal';
import { wave } from '../support/battle';
import { openSession, SKIRMISH } from '../support/battleSession';
import { CONTENT } from '../support/modes';
import { bossSetup, decideShowdown, fightToShowdown } from '../support/showdown';
import { memoryStorage } from '../support/storage';

const SETUP = { ...SKIRMISH, waves: [wave([{}]), wave([{}]), wave([{}])], cards: null };

function inputOf(own: Partial<BattleInput> = {}): BattleInput {
  return {
    ...CONTENT,
    setup: SETUP,
    storage: memoryStorage(),
    journal: EXPEDITION_JOURNAL,
    resume: true,
    ...own,
  };
}

/** The battle under the least of parents, which notes what it is told. */
function host(input = inputOf()) {
  const endings: BattleEnded[] = [];
  const mode = setup({
    types: { events: {} as BattleEnded },
    actors: { battleMachine },
  }).createMachine({
    initial: 'battle',
    states: {
      battle: {
        invoke: { id: 'battle', src: 'battleMachine', input, onDone: 'after' },
        on: { battle_ended: { actions: ({ event }) => void endings.push(event) } },
      },
      after: {},
    },
  });
  const parent = createActor(mode);
  const child = parent.getSnapshot().children.battle as BattleActor;
  parent.start();
  return { parent, child, session: sessionOf(child), endings };
}

function runToBreak(session: BattleSession) {
  const { state } = session.battle;
  while (state.phase === 'waveRunning') session.runTo(state.tick + 1);
}

/** What a player does that makes the simulation raise each of the chart's events. */
const CAUSES = {
  waveRunning: (session: BattleSession) => session.send({ type: 'callWave' }),
  waveBreak: runToBreak,
  result: (session: BattleSession) => session.send({ type: 'giveUp' }),
  pause: (session: BattleSession) => session.setPaused(true),
  play: (session: BattleSession) => session.setPaused(false),
  leave: (session: BattleSession) => session.leave(),
};
type Cause = keyof typeof CAUSES;

function activeIds(child: BattleActor) {
  return child.getSnapshot()._nodes.map(({ id }) => id);
}

describe('the battle chart', () => {
  it('follows a real battle into every state, and along every transition', () => {
    const events = (Object.keys(CAUSES) as Cause[]).map((type) => ({ type }));
    const model = battleMachine.provide({ actions: { reportResult: () => undefined } });
    const paths = getShortestPaths(model, {
      input: inputOf(),
      events,
      serializeState: ({ value }) => JSON.stringify(value),
    });
    const chart = chartOf(battleMachine);
    const entered = new Set<string>();
    const walked = new Set<object>();

    for (const { steps, state } of paths) {
      for (const { type } of events) {
        const { child, session } = host();
        for (const step of steps.slice(1)) CAUSES[step.event.type as Cause](session);
        expect(child.getSnapshot().value).toEqual(state.value);
        const before = activeIds(child);
        before.forEach((id) => entered.add(id));

        CAUSES[type](session);
        const transition = chart.transitions.find(
          ({ from, label }) => before.includes(from) && label === type,
        );
        if (transition) walked.add(transition);
        expect(activeIds(child)).toEqual(
          expect.arrayContaining(transition ? [transition.to] : before),
        );
      }
    }
    // A showdown needs a boss, and is walked below.
    const isOutside = (id: string) => !id.endsWith('.showdown');
    expect(descendants(chart.root).filter(({ id }) => isOutside(id) && !entered.has(id))).toEqual(
      [],
    );
    const ordinary = chart.transitions.filter(({ from, to }) => isOutside(from) && isOutside(to));
    expect(ordinary.filter((transition) => !walked.has(transition))).toEqual([]);
  });

  it('waits in a showdown, also after a reload, until that is ended or the battle given up', () => {
    const input = inputOf({ setup: bossSetup() });
    const inPhase = (phase: string) => ({ on_field: { phase } });
    const first = host(input);
    fightToShowdown(first.session);
    expect(first.child.getSnapshot().value).toMatchObject(inPhase('showdown'));

    const resumed = host(input);
    expect(resumed.child.getSnapshot().value).toMatchObject(inPhase('showdown'));
    decideShowdown(resumed.session, 'idly');
    resumed.session.send({ type: 'endShowdown', powerId: null });
    expect(resumed.child.getSnapshot().value).toMatchObject(inPhase('waveRunning'));

    first.session.send({ type: 'giveUp' });
    expect(first.endings).toMatchObject([{ summary: { reason: 'gave_up', showdowns: 1 } }]);
  });

  it('is not disturbed by ticks', () => {
    const { child, session } = host();
    session.send({ type: 'callWave' });
    let updates = 0;
    child.subscribe(() => (updates += 1));
    session.runTo(60);
    expect(updates).toBe(0);
  });

  it('reports the result at once, and finishes only when the battle is left', () => {
    const { parent, session, endings } = host();
    session.send({ type: 'giveUp' });
    expect(endings).toMatchObject([{ summary: { victory: false, reason: 'gave_up' } }]);
    expect(parent.getSnapshot().value).toBe('battle');
    session.leave();
    expect(parent.getSnapshot().value).toBe('after');
  });

  it('plays a command log to the same summary', () => {
    const original = openSession(SETUP);
    original.runTo(20);
    original.send({ type: 'callWave' });
    original.runTo(75);
    original.send({ type: 'build', slot: 1, towerId: 'mage_1' });
    original.runTo(Infinity);

    const { session, endings } = host();
    for (const { tick, command } of original.commands) {
      session.runTo(tick);
      session.send(command);
    }
    session.runTo(Infinity);
    expect(endings).toEqual([
      { type: 'battle_ended', summary: summaryOf(original.battle), commands: original.commands },
    ]);
  });

  it('stops the clock when its parent leaves, and comes back paused in the same phase', () => {
    const input = inputOf();
    const { parent, session } = host(input);
    session.send({ type: 'callWave' });
    runToBreak(session);
    const { tick } = session.battle.state;
    parent.stop();
    session.advance(200);
    expect(session.battle.state.tick).toBe(tick);

    const resumed = host(input);
    expect(resumed.child.getSnapshot().value).toEqual({
      on_field: { phase: 'waveBreak', clock: 'paused' },
    });
    expect(resumed.session.battle.state.tick).toBe(tick);
  });

  it('goes straight on from a battle that was won before a reload, unless told to start afresh', () => {
    const input = inputOf();
    const win = () => {
      const { session } = host(input);
      session.send({ type: 'callWave' });
      session.runTo(Infinity);
    };
    win();
    const { parent, endings } = host(input);
    expect(endings).toMatchObject([{ summary: { victory: true } }]);
    expect(parent.getSnapshot().value).toBe('after');
    win();
    expect(host({ ...input, resume: false }).session.battle.state.phase).toBe('prepare');
  });
});
