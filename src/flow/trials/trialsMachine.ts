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
import { isTooLong } from '../../rules/core/typedText';
import type { TrialRun, TrialStep } from '../../rules/trials/definitions';
import { duelSetupOf } from '../../rules/trials/ladder';
import {
  advanceRun,
  isOver,
  restoreRun,
  startRun,
  type TrialCommand,
} from '../../rules/trials/run';
import { duelJournalFormat } from '../../save/duelJournal';
import { TRIALS_LOG_FORMAT } from '../../save/runLogs';
import { openSlot } from '../../save/slot';
import type { GameStorage } from '../../save/storage';
import { TRIALS_FORMAT } from '../../save/trials';
import { freshSeed } from '../freshSeed';
import type { ModeInput } from '../mode';
import { logLeadingTo, stampOf } from '../runLog';
import type { ScreenMeta } from '../screens';

export const TRIALS_JOURNAL_FORMAT = duelJournalFormat('trialsDuel');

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

function loadRun(storage: GameStorage): Pick<TrialsContext, 'run' | 'log'> {
  const reading = openSlot(storage, TRIALS_FORMAT).read();
  const run = reading.status === 'ok' ? restoreRun(CATALOGUE, reading.value.run) : null;
  if (!run) return { run, log: [] };
  const log = logLeadingTo(run, openSlot(storage, TRIALS_LOG_FORMAT).read());
  return { run, log: typeof log === 'string' ? log : log.entries };
}

function saveRun(storage: GameStorage, run: TrialRun, entries: TrialsContext['log']): void {
  const slot = openSlot(storage, TRIALS_FORMAT);
  // Erased first, so that neither the backup nor a failed write brings a lost run back.
  if (run.pending === 'lost') slot.erase();
  slot.write({ run });
  openSlot(storage, TRIALS_LOG_FORMAT).write({ ...stampOf(run), entries });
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

const trials = setup({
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
      const seed = context.seed && !isTooLong(context.seed) ? context.seed : freshSeed();
      return { run: startRun(CATALOGUE, seed, event.classId), log: [] };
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
    eraseJournal: ({ context }) => openSlot(context.storage, TRIALS_JOURNAL_FORMAT).erase(),
    eraseRun({ context: { storage } }) {
      openSlot(storage, TRIALS_FORMAT).erase();
      openSlot(storage, TRIALS_LOG_FORMAT).erase();
    },
    forgetRun: assign({ run: null, session: null }),
  },
});

const AWAITING_CHOICE = {
  choose: { guard: 'isLegal', target: 'routing', actions: ['applyChoice', 'saveRun'] },
  back: 'left',
} as const;

/** Trials: the rules say what is pending, and this turns it into screens and save points. */
export const trialsMachine = trials.createMachine({
  id: 'trials',
  context: ({ input }) => ({ ...input, ...loadRun(input.storage), session: null }),
  initial: 'routing',
  states: {
    routing: {
      always: [
        { guard: 'hasNoRun', target: 'class_select' },
        { guard: 'isOver', target: 'trial_result' },
        { guard: { type: 'awaits', params: 'job' }, target: 'job_select' },
        { guard: { type: 'awaits', params: 'card' }, target: 'card_reward' },
        { guard: { type: 'awaits', params: 'relic' }, target: 'relic_reward' },
        { guard: { type: 'awaits', params: 'rest' }, target: 'rest' },
        { guard: 'isInMidDuel', target: 'duel' },
        { target: 'ladder' },
      ],
    },
    class_select: {
      meta: { screen: 'class_select' },
      on: {
        begin: {
          guard: 'isClass',
          target: 'ladder',
          actions: ['startRun', 'eraseJournal', 'saveRun'],
        },
        back: 'left',
      },
    },
    ladder: {
      meta: { screen: 'ladder' },
      on: {
        fight: 'duel',
        abandon: { target: 'class_select', actions: ['eraseRun', 'forgetRun'] },
        back: 'left',
      },
    },
    duel: {
      meta: { screen: 'duel' },
      entry: 'openDuel',
      on: {
        duel_over: {
          guard: 'isDuelOver',
          target: 'routing',
          actions: ['finishDuel', 'saveRun', 'eraseJournal'],
        },
        back: 'left',
      },
    },
    job_select: { meta: { screen: 'job_select' }, on: AWAITING_CHOICE },
    card_reward: { meta: { screen: 'card_reward' }, on: AWAITING_CHOICE },
    relic_reward: { meta: { screen: 'relic_reward' }, on: AWAITING_CHOICE },
    rest: { meta: { screen: 'rest' }, on: AWAITING_CHOICE },
    trial_result: {
      meta: { screen: 'trial_result' },
      exit: ['eraseRun', 'forgetRun'],
      on: { again: 'class_select', back: 'left' },
    },
    left: { type: 'final' },
  },
});
