import { assign, enqueueActions, setup } from 'xstate';
import { openDuelSession, type DuelSession } from '../../play/duel/duelSession';
import { battleReplay, entriesOf, expeditionReplay } from '../../replay/recording';
import type { ExpeditionEntry } from '../../replay/replay';
import { savedReplay } from '../../replay/savedReplay';
import { prepareShared } from '../../replay/sharedRun';
import type { Catalogue } from '../../rules/catalogue';
import type { Difficulty } from '../../rules/core/difficulty';
import type { BattleSummary } from '../../rules/battle/summary';
import type {
  CommandType,
  ExpeditionCommand,
  ExpeditionRefusal,
} from '../../rules/expedition/commands';
import { depthOf } from '../../rules/expedition/endless/chapters';
import { applyCommand, refusalOf } from '../../rules/expedition/expedition';
import { endOfDuel, pendingDuelOf } from '../../rules/expedition/duels';
import {
  legendsForRun,
  legendsOf,
  withNewLegends,
} from '../../rules/expedition/legends/remembering';
import { createExpedition } from '../../rules/expedition/newExpedition';
import { currentNode } from '../../rules/expedition/position';
import type { RunEvent } from '../../rules/expedition/runEvents';
import type { Expedition, PendingKind } from '../../rules/expedition/state';
import { metOnTheRoad } from '../../rules/hall/marks';
import { storedLegends, storeLegends } from '../../save/legends';
import { RUN_LOG_FORMAT, type KeptLog } from '../../save/runLogs';
import { battleMachine, type BattleEnded } from '../battle/battleMachine';
import { noteEnding, noteUnderWay } from '../hall/noteRun';
import type { ModeInput } from '../mode';
import { EMPTY_LOG, openRunLog, wholeReplayOf, withEntries } from '../runLog';
import type { ScreenMeta } from '../screens';
import { freshSeed } from '../seeds';
import { newDailyRun, noteDailyRun, withOwnStorage } from './daily';
import { nameParty, renameAfter, type NamedParty } from './partyNames';
import { loadResult, loadRun, runAsStored, saveResult, saveRun } from './saves';

/** How many chapters of the endless road the log follows. After them only the last battle is kept. */
const LOGGED_DEPTH = 3;

export interface ExpeditionContext extends ModeInput {
  expedition: Expedition;
  /** What led to the run as it stands. It is stored at the same points. */
  log: KeptLog<ExpeditionEntry>;
  /** Continue was chosen, and there was neither a run nor a result. */
  isSaveMissing: boolean;
  /** Why the seed in the address was not used. */
  seedRefusal: ExpeditionRefusal | null;
  /** The latest duel. It outlives its state, for the screen to fade out on. */
  duel: DuelSession | null;
  /** How the latest battle went, for its report. It is stored only with the run's result. */
  summary: BattleSummary | null;
}

/** The player's own commands. How a fight ended is for the fight to say. */
type PlayerCommand = ExpeditionCommand<
  Exclude<CommandType, 'finishBattle' | 'finishJobTrial' | 'finishEventDuel'>
>;

export type ExpeditionEvent =
  PlayerCommand | BattleEnded | { type: 'duel_done' } | { type: 'suspend' } | { type: 'new_run' };

interface Step {
  context: ExpeditionContext;
  event: ExpeditionEvent;
}

type OpenedRun = Pick<ExpeditionContext, 'expedition' | 'log' | 'summary' | 'seedRefusal'>;

function openedAs({ expedition, entries }: NamedParty): OpenedRun {
  return { expedition, log: withEntries(EMPTY_LOG, entries), summary: null, seedRefusal: null };
}

function newRun({ catalogue, seed, storage }: ModeInput): OpenedRun {
  const drawn = freshSeed();
  const legends = legendsForRun(catalogue, storedLegends(storage), drawn);
  const expedition = createExpedition(catalogue, drawn, 'fresh', legends);
  const outcome = seed ? applyCommand(catalogue, expedition, { type: 'setSeed', seed }) : null;
  const opened = openedAs(nameParty(catalogue, outcome?.ok ? outcome.state : expedition));
  return outcome?.ok === false ? { ...opened, seedRefusal: outcome.reason } : opened;
}

/** The run that a link or a date asks for, if one does. */
function departingRun(input: ModeInput): OpenedRun | null {
  const { departure } = input;
  if (departure?.kind === 'daily') {
    const run = newDailyRun(input, departure.date, departure.isPractice);
    return openedAs(nameParty(input.catalogue, run));
  }
  if (departure?.kind !== 'expedition') return null;
  return openedAs(prepareShared(input.catalogue, departure));
}

function atDifficulty(catalogue: Catalogue, opened: OpenedRun, difficulty: Difficulty): OpenedRun {
  if (opened.expedition.run_state.difficulty === difficulty) return opened;
  const choice = { type: 'setDifficulty', difficulty } as const;
  const outcome = applyCommand(catalogue, opened.expedition, choice);
  if (!outcome.ok) return opened;
  return { ...opened, expedition: outcome.state, log: withEntries(opened.log, [{ choice }]) };
}

/** After a day's road comes practice on the same one, and after any other a run as hard as it was. */
function runAfter(context: ExpeditionContext): OpenedRun {
  const { daily, difficulty } = context.expedition.run_state;
  const departure = daily && ({ kind: 'daily', date: daily.date, isPractice: true } as const);
  const practice = departure && departingRun({ ...context, departure });
  return practice ?? atDifficulty(context.catalogue, newRun(context), difficulty);
}

/** The run under way, or else the last one to have ended. */
function storedRun(input: ModeInput): OpenedRun | null {
  const run = loadRun(input);
  const stored = run ? { run, summary: null } : loadResult(input);
  if (!stored) return null;
  const heading = { kind: 'expedition', seed: stored.run.run_state.seed } as const;
  const log = openRunLog(input, RUN_LOG_FORMAT).load(
    runAsStored(input.storage, run !== null),
    heading,
  );
  return { expedition: stored.run, log, summary: stored.summary, seedRefusal: null };
}

export function openingContext(given: { input: ModeInput }): ExpeditionContext {
  const input = withOwnStorage(given.input);
  const stored = input.resume ? storedRun(input) : null;
  const isSaveMissing = input.resume && !stored;
  return {
    ...input,
    ...(stored ?? departingRun(input) ?? newRun(input)),
    isSaveMissing,
    duel: null,
  };
}

/** What an event asks of the rules. */
function commandOf({ context, event }: Step): ExpeditionCommand | null {
  switch (event.type) {
    case 'battle_ended':
      return { type: 'finishBattle', summary: event.summary };
    case 'duel_done': {
      const summary = context.duel?.summary();
      return summary ? endOfDuel(context.expedition, summary) : null;
    }
    case 'suspend':
    case 'new_run':
      return null;
    default:
      return event;
  }
}

function outcomeOf(step: Step): { state: Expedition; events: readonly RunEvent[] } | null {
  const { catalogue, expedition } = step.context;
  const command = commandOf(step);
  const outcome = command && applyCommand(catalogue, expedition, command);
  return outcome?.ok ? outcome : null;
}

/** The log once an event has been carried out. */
function logAfter(step: Step): KeptLog<ExpeditionEntry> {
  const { context, event } = step;
  const { log, expedition, duel } = context;
  const command = commandOf(step);
  if (!command) return log;
  if (command.type === 'takeRoad' && depthOf(context.catalogue, expedition) >= LOGGED_DEPTH) {
    return { ...EMPTY_LOG, entries: 'too_long' };
  }
  const fought = event.type === 'battle_ended' ? event : undefined;
  const added = entriesOf({ command, battle: fought?.commands, duel: duel?.commands });
  const longer = withEntries(log, added);
  if (fought)
    return {
      ...longer,
      last_battle: savedReplay(context.rulesHash, battleReplay(expedition, fought)),
    };
  return command.type === 'chooseNode' ? { ...longer, last_battle: null } : longer;
}

/** Where the run's log has a gap, its last battle is all that can be watched. */
function tellHall(context: ExpeditionContext): void {
  const { storage, catalogue, rulesHash, expedition: run, summary, log } = context;
  const { daily } = run.run_state;
  if (daily?.is_practice) return;
  const save = daily ? 'daily' : 'run';
  if (run.run_state.pending.kind !== 'run_result') {
    return noteUnderWay(storage, save, metOnTheRoad(catalogue, run));
  }
  const whole = wholeReplayOf(rulesHash, log, (entries) => expeditionReplay(run, entries));
  const replay = typeof whole === 'string' ? log.last_battle : whole;
  noteEnding(storage, save, { mode: 'expedition', run, summary }, replay);
}

/** Those who fall on the endless road are legends already, for the victory before it. */
function keepLegends({ catalogue, storage, expedition }: ExpeditionContext): void {
  const { daily, endless } = expedition.run_state;
  if (daily?.is_practice || endless) return;
  const added = legendsOf(catalogue, expedition);
  if (added.length === 0) return;
  storeLegends(storage, withNewLegends(catalogue, storedLegends(storage), added));
}

function awaits(...kinds: PendingKind[]): (step: Step) => boolean {
  return ({ context }) => kinds.includes(context.expedition.run_state.pending.kind);
}

/** The event is legal, and one of these is pending after it. */
function leadsTo(...kinds: PendingKind[]): (step: Step) => boolean {
  return (step) => {
    const next = outcomeOf(step)?.state.run_state.pending.kind;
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
      const { catalogue, expedition } = step.context;
      return command !== null && refusalOf(catalogue, expedition, command) === null;
    },
    noSave: ({ context }) => context.isSaveMissing,
    isDeparting: ({ context }) => context.departure !== undefined && !context.resume,
    atPrep: awaits('prep'),
    atMap: awaits('route'),
    atBattle: awaits('battle'),
    atVillage: awaits('village'),
    atEvent: awaits('event'),
    atDeed: awaits('deed'),
    atAnvil: awaits('anvil'),
    atItem: awaits('item'),
    atNodeResult: awaits('node_result'),
    atDuel: awaits('trial', 'event_duel'),
    atJob: awaits('job'),
    atChapterEnd: awaits('chapter_result'),
    atCrossroads: awaits('crossroads'),
    atRunEnd: awaits('run_result'),
    afterFight: ({ context }) => currentNode(context.expedition).flags.includes('fight'),
    toFight: leadsTo('battle'),
    toVillage: leadsTo('village'),
    toEvent: leadsTo('event'),
    toDuel: leadsTo('event_duel'),
    toAnvil: leadsTo('anvil'),
    toItem: leadsTo('item'),
    toRecruit: leadsTo('recruit'),
    toResult: leadsTo('node_result'),
    toMap: leadsTo('route'),
    toChapterEnd: leadsTo('chapter_result'),
    toNextChapter: leadsTo('prep'),
    toCrossroads: leadsTo('crossroads'),
    toRunEnd: leadsTo('run_result'),
    won: leadsTo('deed', 'anvil', 'reward', 'node_result', 'job'),
    lost: leadsTo('run_result', 'route'),
  },
  actions: {
    carryOut: enqueueActions(({ context, event, enqueue }) => {
      const outcome = outcomeOf({ context, event });
      if (!outcome) return;
      const named = renameAfter(context.catalogue, context.expedition, outcome.state);
      const log = withEntries(logAfter({ context, event }), named.entries);
      enqueue.assign({ expedition: named.expedition, log });
      if (event.type === 'battle_ended') enqueue.assign({ summary: event.summary });
      for (const each of outcome.events) enqueue.emit(each);
    }),
    startAfresh: assign(({ context }) => runAfter(context)),
    openDuel: assign(({ context: { catalogue, rulesHash, expedition, storage } }) => {
      const duelSetup = pendingDuelOf(catalogue, expedition);
      const options = { catalogue, rulesHash, setup: duelSetup, storage };
      return { duel: openDuelSession({ ...options, store: 'jobDuel' }) };
    }),
    saveRun({ context }) {
      const { storage, expedition, summary, log } = context;
      const hasEnded = expedition.run_state.pending.kind === 'run_result';
      noteDailyRun(context, expedition);
      tellHall(context);
      if (hasEnded) keepLegends(context);
      if (hasEnded) saveResult(storage, { run: expedition, summary });
      else saveRun(storage, expedition);
      openRunLog(context, RUN_LOG_FORMAT).save(expedition, log);
    },
  },
});
