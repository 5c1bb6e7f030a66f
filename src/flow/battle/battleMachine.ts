import { fromCallback, sendParent, setup, type ActorRefFrom } from 'xstate';
import { BattleSession } from '../../play/battle/session';
import type { LogGap } from '../../replay/replay';
import type { Phase } from '../../rules/battle/events';
import type { BattleSetup } from '../../rules/battle/setup';
import { summaryOf, type BattleSummary } from '../../rules/battle/summary';
import type { LoggedCommand } from '../../rules/core/commandLog';
import type { FieldCommand } from '../../rules/showdown/commands';
import { FRONTIER_CHECKPOINT, FRONTIER_TAPE, type BattleJournal } from '../../save/battleJournal';
import { openSlot, type SaveFormat } from '../../save/slot';
import type { ModeHost } from '../mode';

export interface BattleInput extends ModeHost {
  setup: BattleSetup;
  journal: SaveFormat<BattleJournal>;
  /** Whether to carry on from the journal, if it is this battle's. */
  resume: boolean;
}

/** Sent to the parent the moment that the battle ends, while its last scene is still shown. */
export interface BattleEnded {
  type: 'battle_ended';
  summary: BattleSummary;
  commands: readonly LoggedCommand<FieldCommand>[];
  /** Why there are no `commands`, if an endless battle has not kept them all. */
  gap?: LogGap;
}

type SessionEvent = { type: Phase | 'showdown' | 'pause' | 'play' | 'leave' };

/** The shortest way to each phase, by which the chart catches up with a resumed battle. */
const WAY_TO: Readonly<Record<Phase, readonly Phase[]>> = {
  prepare: [],
  waveRunning: ['waveRunning'],
  waveBreak: ['waveRunning', 'waveBreak'],
  result: ['result'],
};

const followSession = fromCallback<SessionEvent, BattleSession>(({ input: session, sendBack }) => {
  let wasPaused = false;
  function followPause(): void {
    if (session.isPaused === wasPaused) return;
    wasPaused = session.isPaused;
    sendBack({ type: wasPaused ? 'pause' : 'play' });
  }

  session.onEvents((events) => {
    for (const event of events) {
      if (event.type === 'phaseChanged') sendBack({ type: event.phase });
      if (event.type === 'showdownOpened') sendBack({ type: 'showdown' });
      if (event.type === 'showdownEnded') sendBack({ type: 'waveRunning' });
    }
  });
  session.onChange(followPause);
  session.onLeave(() => sendBack({ type: 'leave' }));

  for (const phase of WAY_TO[session.battle.state.phase]) sendBack({ type: phase });
  if (session.battle.state.showdown) sendBack({ type: 'showdown' });
  followPause();
  // A battle that had ended before it was resumed has nothing left to show.
  session.leave();
  return () => session.dispose();
});

/** Mirrors a battle's phase, showdown and pause. The simulation decides them, and ticks never come here. */
export const battleMachine = setup({
  types: {
    input: {} as BattleInput,
    context: {} as { session: BattleSession },
    events: {} as SessionEvent,
  },
  actors: { followSession },
  actions: {
    reportResult: sendParent(({ context: { session } }): BattleEnded => {
      const log = session.wholeLog();
      return {
        type: 'battle_ended',
        summary: summaryOf(session.battle),
        ...(typeof log === 'string' ? { commands: [], gap: log } : { commands: log }),
      };
    }),
  },
}).createMachine({
  id: 'battle',
  context: ({ input: { storage, journal, ...options } }) => ({
    session: new BattleSession({
      ...options,
      journal: openSlot(storage, journal),
      checkpoints: options.setup.endless && {
        checkpoint: openSlot(storage, FRONTIER_CHECKPOINT),
        tape: openSlot(storage, FRONTIER_TAPE),
      },
    }),
  }),
  initial: 'on_field',
  states: {
    on_field: {
      type: 'parallel',
      invoke: { id: 'session', src: 'followSession', input: ({ context }) => context.session },
      states: {
        phase: {
          initial: 'prepare',
          states: {
            prepare: { on: { waveRunning: 'waveRunning', result: 'result' } },
            waveRunning: { on: { waveBreak: 'waveBreak', showdown: 'showdown', result: 'result' } },
            showdown: { on: { waveRunning: 'waveRunning', result: 'result' } },
            waveBreak: { on: { waveRunning: 'waveRunning', result: 'result' } },
            result: { entry: 'reportResult', on: { leave: '#battle.left' } },
          },
        },
        clock: {
          initial: 'playing',
          states: {
            playing: { on: { pause: 'paused' } },
            paused: { on: { play: 'playing' } },
          },
        },
      },
    },
    left: { type: 'final' },
  },
});

export type BattleActor = ActorRefFrom<typeof battleMachine>;

/** It outlives the actor, so a screen can draw the last scene while it fades. */
export function sessionOf(actor: BattleActor): BattleSession {
  return actor.getSnapshot().context.session;
}
