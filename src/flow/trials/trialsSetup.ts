import { assertEvent, assign, setup } from 'xstate';
import { CATALOGUE } from '../../content/catalogue';
import {
  journalOf,
  openDuelSession,
  type DuelSession,
  type DuelSessionOptions,
} from '../../play/duel/duelSession';
import { extended } from '../../replay/recording';
import type { RunLog, TrialChoice, TrialsEntry } from '../../replay/replay';
import { find } from '../../rules/core/table';
import type { TrialRun, TrialStep } from '../../rules/trials/definitions';
import { duelSetupOf } from '../../rules/trials/ladder';
import { advanceRun, isOver, startRun, type TrialCommand } from '../../rules/trials/run';
import { openSlot } from '../../save/slot';
import { TRIALS_FORMAT } from '../../save/trials';
import type { ModeInput } from '../mode';
import type { ScreenMeta } from '../screens';
import { seedFrom } from '../seeds';
import { eraseJournal, eraseRun, saveRun } from './saves';

export interface TrialsContext extends ModeInput {
  run: TrialRun | null;
  /** What led to the run as it stands. It is stored at the same points. */
  log: RunLog<TrialsEntry>;
  session: DuelSession | null;
}

export type TrialsEvent =
  | { type: 'begin'; classId: string }
  | { type: 'choose'; command: TrialChoice }
  | { type: 'fight' | 'duel_over' | 'abandon' | 'again' | 'back' };

export function runOf({ run }: TrialsContext): TrialRun {
  if (!run) throw new Error('No trial has been begun');
  return run;
}

function sessionOptions(context: TrialsContext): DuelSessionOptions {
  const setup = duelSetupOf(CATALOGUE, runOf(context));
  const { storage } = context;
  const onUnsavedDefeat = openSlot(storage, TRIALS_FORMAT).erase;
  return { catalogue: CATALOGUE, setup, storage, store: 'trialsDuel', onUnsavedDefeat };
}

function advanced(context: TrialsContext, command: TrialCommand): TrialRun {
  const outcome = advanceRun(CATALOGUE, runOf(context), command);
  return outcome.ok ? outcome.run : runOf(context);
}

export const trialsSetup = setup({
  types: {
    input: {} as ModeInput,
    context: {} as TrialsContext,
    events: {} as TrialsEvent,
    meta: {} as ScreenMeta,
  },
  guards: {
    hasNoRun: ({ context }) => context.run === null,
    isOver: ({ context }) => isOver(runOf(context)),
    awaits: ({ context }, step: TrialStep) => runOf(context).pending === step,
    isInMidDuel: ({ context }) => journalOf(sessionOptions(context)) !== null,
    isDuelOver: ({ context }) => Boolean(context.session?.summary()),
    isClass: ({ event }) =>
      event.type === 'begin' && Boolean(find(CATALOGUE.classes, event.classId)),
    isLegal: ({ context, event }) =>
      event.type === 'choose' && advanceRun(CATALOGUE, runOf(context), event.command).ok,
  },
  actions: {
    startRun: assign(({ context, event }) => {
      assertEvent(event, 'begin');
      return { run: startRun(CATALOGUE, seedFrom(context.seed), event.classId), log: [] };
    }),
    applyChoice: assign(({ context, event }) => {
      assertEvent(event, 'choose');
      const choice = event.command;
      return { run: advanced(context, choice), log: extended(context.log, [{ choice }]) };
    }),
    openDuel: assign(({ context }) => ({ session: openDuelSession(sessionOptions(context)) })),
    finishDuel: assign(({ context }) => {
      const { session, log } = context;
      const summary = session?.summary();
      if (!session || !summary) return {};
      const run = advanced(context, { type: 'finishDuel', summary });
      return { run, log: extended(log, [{ duel: session.commands }]) };
    }),
    saveRun: ({ context }) => saveRun(context.storage, runOf(context), context.log),
    eraseJournal: ({ context }) => eraseJournal(context.storage),
    eraseRun: ({ context }) => eraseRun(context.storage),
    forgetRun: assign({ run: null, session: null }),
  },
});
