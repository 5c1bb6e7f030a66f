import { assertEvent, assign, enqueueActions, setup } from 'xstate';
import {
  journalOf,
  openDuelSession,
  type DuelSession,
  type DuelSessionOptions,
} from '../../play/duel/duelSession';
import type { TrialsChoice, TrialsEntry } from '../../replay/replay';
import { find } from '../../rules/core/table';
import { STANDARD_RULE_SET } from '../../rules/run/ruleSet';
import type { RunEnded } from '../../rules/run/runEnded';
import type { TrialsRun, TrialsStep } from '../../rules/trials/definitions';
import { duelSetupOf } from '../../rules/trials/ladder';
import {
  applyCommand,
  isOver,
  startRun,
  withRace,
  type TrialsCommand,
} from '../../rules/trials/run';
import { openSlot } from '../../save/slot';
import { TRIALS_FORMAT } from '../../save/trials';
import type { ModeInput } from '../mode';
import { EMPTY_LOG, withEntries } from '../runLog';
import type { ScreenMeta } from '../screens';
import { seedFrom } from '../seeds';
import { eraseJournal, eraseRun, saveRun, type SavedTrials } from './saves';
import { deedsOfDuel } from '../../rules/duel/deeds';

export interface TrialsContext extends ModeInput, SavedTrials {
  session: DuelSession | null;
}

export type TrialsEvent =
  | { type: 'begin'; classId: string; raceId?: string; oaths?: readonly string[] }
  | { type: 'choose'; command: TrialsChoice }
  | { type: 'fight' | 'duel_over' | 'abandon' | 'again' | 'back' };

export function runOf({ run }: TrialsContext): TrialsRun {
  if (!run) throw new Error('No climb has been begun');
  return run;
}

function sessionOptions(context: TrialsContext): DuelSessionOptions {
  const { catalogue, rulesHash, storage } = context;
  const setup = duelSetupOf(catalogue, runOf(context));
  const onUnsavedDefeat = openSlot(storage, TRIALS_FORMAT).erase;
  return { catalogue, rulesHash, setup, storage, store: 'trialsDuel', onUnsavedDefeat };
}

interface Move {
  command: TrialsCommand;
  entry: TrialsEntry;
}

/** What an event asks of the rules, and how the log records it. */
function moveOf({ catalogue, session }: TrialsContext, event: TrialsEvent): Move | null {
  if (event.type === 'choose') return { command: event.command, entry: { choice: event.command } };
  const summary = session?.summary();
  if (event.type !== 'duel_over' || !session || !summary) return null;
  const log = session.commands;
  const figures = deedsOfDuel({ catalogue, setup: session.setup, log });
  return { command: { type: 'finishDuel', summary, figures }, entry: { duel: log } };
}

function awaits(step: TrialsStep): (args: { context: TrialsContext }) => boolean {
  return ({ context }) => runOf(context).pending === step;
}

export const trialsSetup = setup({
  types: {
    input: {} as ModeInput,
    context: {} as TrialsContext,
    events: {} as TrialsEvent,
    emitted: {} as RunEnded,
    meta: {} as ScreenMeta,
  },
  guards: {
    isDeparting: ({ context }) => context.departure?.kind === 'trials',
    hasNoRun: ({ context }) => context.run === null,
    isOver: ({ context }) => isOver(runOf(context)),
    atDeed: awaits('deed'),
    atAnvil: awaits('anvil'),
    atJob: awaits('job'),
    atCard: awaits('card'),
    atRelic: awaits('relic'),
    atRest: awaits('rest'),
    atWayside: awaits('wayside'),
    atPedlar: awaits('pedlar'),
    isInMidDuel: ({ context }) => journalOf(sessionOptions(context)) !== null,
    isClass: ({ context, event }) =>
      event.type === 'begin' && Boolean(find(context.catalogue.classes, event.classId)),
    legal({ context, event }) {
      const move = moveOf(context, event);
      return move !== null && applyCommand(context.catalogue, runOf(context), move.command).ok;
    },
  },
  actions: {
    startRun: assign(({ context, event }) => {
      assertEvent(event, 'begin');
      const seed = seedFrom(context.seed);
      const origin = seed === context.seed ? 'typed' : 'fresh';
      const ruleSet = { ...STANDARD_RULE_SET, oaths: event.oaths };
      const run = startRun(context.catalogue, seed, event.classId, ruleSet, origin);
      return { run: withRace(context.catalogue, run, event.raceId), log: EMPTY_LOG };
    }),
    startSharedRun: assign(({ context: { catalogue, departure } }) => {
      if (departure?.kind !== 'trials') return {};
      const run = startRun(catalogue, departure.seed, departure.class, departure, 'link');
      return {
        run: withRace(catalogue, run, departure.race),
        log: EMPTY_LOG,
        departure: undefined,
      };
    }),
    carryOut: enqueueActions(({ context, event, enqueue }) => {
      const move = moveOf(context, event);
      if (!move) return;
      const outcome = applyCommand(context.catalogue, runOf(context), move.command);
      if (!outcome.ok) return;
      enqueue.assign({ run: outcome.state, log: withEntries(context.log, [move.entry]) });
      for (const each of outcome.events) enqueue.emit(each);
    }),
    openDuel: assign(({ context }) => ({ session: openDuelSession(sessionOptions(context)) })),
    saveRun: ({ context }) => saveRun(context, runOf(context), context.log),
    eraseJournal: ({ context }) => eraseJournal(context.storage),
    eraseRun: ({ context }) => eraseRun(context),
    forgetRun: assign({ run: null, session: null }),
  },
});
