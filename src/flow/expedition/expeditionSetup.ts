import { assign, enqueueActions, setup } from 'xstate';
import { CATALOGUE } from '../../content/catalogue';
import { openDuelSession, type DuelSession } from '../../play/duel/duelSession';
import { battleReplay, entriesOf, extended } from '../../replay/recording';
import type { BattleSummary } from '../../rules/battle/summary';
import type {
  CommandType,
  ExpeditionCommand,
  ExpeditionRefusal,
} from '../../rules/expedition/commands';
import { applyCommand, refusalOf } from '../../rules/expedition/expedition';
import { duelSetupOf } from '../../rules/expedition/jobs';
import { createExpedition } from '../../rules/expedition/newExpedition';
import { currentNode } from '../../rules/expedition/position';
import type { RunEvent } from '../../rules/expedition/runEvents';
import type { Expedition, PendingKind } from '../../rules/expedition/state';
import type { ExpeditionLog } from '../../save/runLogs';
import { battleMachine, type BattleEnded } from '../battle/battleMachine';
import type { ModeInput } from '../mode';
import type { ScreenMeta } from '../screens';
import { freshSeed } from '../seeds';
import { eraseRun, loadLog, loadRun, saveLog, saveRun } from './saves';

export interface ExpeditionContext extends ModeInput {
  expedition: Expedition;
  /** What led to the run as it stands. It is stored at the same points. */
  log: ExpeditionLog;
  /** Continue was chosen, and there was no run to continue. */
  isSaveMissing: boolean;
  /** Why the seed in the address was not used. */
  seedRefusal: ExpeditionRefusal | null;
  /** The latest trial's duel. It outlives its state, for the screen to fade out on. */
  duel: DuelSession | null;
  /** How the latest battle went, for its report. It is not stored. */
  summary: BattleSummary | null;
}

/** The player's own commands. How a fight ended is for the fight to say. */
type PlayerCommand = ExpeditionCommand<Exclude<CommandType, 'finishBattle' | 'finishTrial'>>;

export type ExpeditionEvent =
  PlayerCommand | BattleEnded | { type: 'duel_done' } | { type: 'suspend' } | { type: 'new_run' };

interface Step {
  context: ExpeditionContext;
  event: ExpeditionEvent;
}

type OpenedRun = Pick<ExpeditionContext, 'expedition' | 'log' | 'seedRefusal'>;

function newRun(seed: string | null): OpenedRun {
  const expedition = createExpedition(CATALOGUE, freshSeed());
  const log = { entries: [], last_battle: null };
  if (!seed) return { expedition, log, seedRefusal: null };
  const outcome = applyCommand(CATALOGUE, expedition, { type: 'setSeed', seed });
  if (outcome.ok) return { expedition: outcome.expedition, log, seedRefusal: null };
  return { expedition, log, seedRefusal: outcome.reason };
}

export function openingContext({ input }: { input: ModeInput }): ExpeditionContext {
  const saved = input.resume ? loadRun(input.storage) : null;
  const run = saved
    ? { expedition: saved, log: loadLog(input.storage, saved), seedRefusal: null }
    : newRun(input.seed);
  return { ...input, ...run, isSaveMissing: input.resume && !saved, duel: null, summary: null };
}

/** What an event asks of the rules. */
function commandOf({ context, event }: Step): ExpeditionCommand | null {
  switch (event.type) {
    case 'battle_ended':
      return { type: 'finishBattle', summary: event.summary };
    case 'duel_done': {
      const summary = context.duel?.summary();
      return summary ? { type: 'finishTrial', victory: summary.won } : null;
    }
    case 'suspend':
    case 'new_run':
      return null;
    default:
      return event;
  }
}

function outcomeOf(step: Step): { expedition: Expedition; events: readonly RunEvent[] } | null {
  const command = commandOf(step);
  const outcome = command && applyCommand(CATALOGUE, step.context.expedition, command);
  return outcome?.ok ? outcome : null;
}

/** The log once an event has been carried out. */
function logAfter(step: Step): ExpeditionLog {
  const { context, event } = step;
  const { log, expedition, duel } = context;
  const command = commandOf(step);
  if (!command) return log;
  const fought = event.type === 'battle_ended' ? event : undefined;
  const added = entriesOf({ command, battle: fought?.commands, duel: duel?.commands });
  const entries = extended(log.entries, added);
  if (fought) return { entries, last_battle: battleReplay(expedition, fought) };
  return { entries, last_battle: command.type === 'chooseNode' ? null : log.last_battle };
}

function awaits(...kinds: PendingKind[]): (step: Step) => boolean {
  return ({ context }) => kinds.includes(context.expedition.run_state.pending.kind);
}

/** The event is legal, and one of these is pending after it. */
function leadsTo(...kinds: PendingKind[]): (step: Step) => boolean {
  return (step) => {
    const next = outcomeOf(step)?.expedition.run_state.pending.kind;
    return next !== undefined && kinds.includes(next);
  };
}

/** The guards only ask the rules, and the actions only hand them a command or store their state. */
export const expeditionSetup = setup({
  types: {
    input: {} as ModeInput,
    context: {} as ExpeditionContext,
    events: {} as ExpeditionEvent,
    emitted: {} as RunEvent,
    meta: {} as ScreenMeta,
  },
  actors: { battle: battleMachine },
  guards: {
    legal(step) {
      const command = commandOf(step);
      return command !== null && refusalOf(CATALOGUE, step.context.expedition, command) === null;
    },
    noSave: ({ context }) => context.isSaveMissing,
    atPrep: awaits('prep'),
    atMap: awaits('route'),
    atBattle: awaits('battle'),
    atNodeResult: awaits('node_result'),
    atTrial: awaits('trial'),
    atJob: awaits('job'),
    atChapterEnd: awaits('chapter_result'),
    atRunEnd: awaits('run_result'),
    afterFight: ({ context }) => currentNode(context.expedition).flags.includes('fight'),
    toFight: leadsTo('battle'),
    toStop: leadsTo('item', 'village', 'event'),
    toRecruit: leadsTo('recruit'),
    toResult: leadsTo('node_result'),
    toMap: leadsTo('route'),
    toChapterEnd: leadsTo('chapter_result'),
    toNextChapter: leadsTo('prep'),
    toRunEnd: leadsTo('run_result'),
    won: leadsTo('reward', 'job'),
    lost: leadsTo('run_result', 'route'),
  },
  actions: {
    carryOut: enqueueActions(({ context, event, enqueue }) => {
      const outcome = outcomeOf({ context, event });
      if (!outcome) return;
      enqueue.assign({ expedition: outcome.expedition, log: logAfter({ context, event }) });
      if (event.type === 'battle_ended') enqueue.assign({ summary: event.summary });
      for (const each of outcome.events) enqueue.emit(each);
    }),
    startAfresh: assign(({ context }) => newRun(context.seed)),
    openDuel: assign(({ context: { expedition, storage } }) => {
      const duelSetup = duelSetupOf(CATALOGUE, expedition);
      const options = { catalogue: CATALOGUE, setup: duelSetup, storage };
      return { duel: openDuelSession({ ...options, store: 'jobDuel' }) };
    }),
    saveRun({ context: { storage, expedition, log } }) {
      saveRun(storage, expedition);
      saveLog(storage, expedition, log);
    },
    eraseRun: ({ context }) => eraseRun(context.storage),
  },
});
