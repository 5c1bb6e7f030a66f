import type { BattleSummary } from '../rules/battle/summary';
import type { Catalogue } from '../rules/catalogue';
import { hashOf } from '../rules/core/hash';
import { phrase } from '../rules/core/phrase';
import { battleSetupOf, encounterAt } from '../rules/expedition/battles';
import type { ExpeditionCommand } from '../rules/expedition/commands';
import { applyCommand, hashOfRun } from '../rules/expedition/expedition';
import { endOfDuel, pendingDuelOf } from '../rules/expedition/duels';
import { createExpedition } from '../rules/expedition/newExpedition';
import { currentNode, pendingOf } from '../rules/expedition/position';
import { reconcile } from '../rules/expedition/reconcile';
import type { RunEvent } from '../rules/expedition/runEvents';
import type { Expedition } from '../rules/expedition/state';
import { newProgress } from '../rules/frontier/progress';
import { stageSetupOf } from '../rules/frontier/stageBattle';
import { duelSetupOf } from '../rules/trials/ladder';
import {
  applyCommand as applyToTrials,
  isOver,
  restoreRun,
  startRun,
  type TrialsCommand,
} from '../rules/trials/run';
import { diverge, reduel, refight, type Playback, type Playing } from './fights';
import type {
  BattleRecord,
  BattleReplay,
  ExpeditionEntry,
  ExpeditionReplay,
  Replay,
  StageReplay,
  DuelRecord,
  TrialsReplay,
} from './replay';
import type { Step } from './steps';
import { deedsOfDuel } from '../rules/duel/deeds';
import type { TrialsRun } from '../rules/trials/definitions';
import { createDailyExpedition } from '../rules/expedition/dailyRoad';
import { scoreOf } from '../rules/hall/score';

type Verdict =
  | {
      readonly ok: true;
      readonly hash: string;
      readonly steps: readonly Step[];
      readonly score?: number;
    }
  /** `hash` is the one reached, if the replay could be played to its end. */
  | { readonly ok: false; readonly hash: string | null; readonly detail: string };

function playBattleOf(
  playback: Playback,
  run: Expedition,
  record: BattleRecord,
): Playing<BattleSummary> {
  pendingOf(run, 'battle');
  const { id } = encounterAt(playback.catalogue, run, currentNode(run));
  return refight(
    playback,
    phrase(`fieldEncounter.${id}.name`),
    battleSetupOf(playback.catalogue, run),
    record,
  );
}

function* commandOf(
  playback: Playback,
  run: Expedition,
  entry: ExpeditionEntry,
): Playing<ExpeditionCommand> {
  if ('choice' in entry) return entry.choice;
  if ('battle' in entry) {
    return { type: 'finishBattle', summary: yield* playBattleOf(playback, run, entry.battle) };
  }
  return endOfDuel(run, reduel(playback, pendingDuelOf(playback.catalogue, run), entry.duel));
}

function stepsOf(run: Expedition, event: RunEvent): Step[] {
  if (event.type === 'world_node_resolved') return [{ kind: 'stop', run, result: event.result }];
  return event.type === 'job_chosen' ? [{ kind: 'job', jobId: event.job_id }] : [];
}

/** An unfinished run is one that later rules carried on. */
type Ending = 'finished' | 'unfinished';

function startOf(
  catalogue: Catalogue,
  { seed, origin, daily, legends }: ExpeditionReplay,
): Expedition {
  if (!daily) return createExpedition(catalogue, seed, origin, legends);
  const run = createDailyExpedition(catalogue, daily);
  return run.run_state.seed === seed ? run : diverge('its seed is not its day’s');
}

function* playExpedition(
  playback: Playback,
  replay: ExpeditionReplay,
  ending: Ending,
): Playing<string> {
  const { from, entries } = replay;
  let run = from ? reconcile(playback.catalogue, from) : startOf(playback.catalogue, replay);
  for (const entry of entries) {
    const command = yield* commandOf(playback, run, entry);
    const outcome = applyCommand(playback.catalogue, run, command);
    if (!outcome.ok) diverge(`the run refused ${command.type} (${outcome.reason})`);
    run = outcome.state;
    if (command.type === 'march') playback.steps.push({ kind: 'chapter', run });
    for (const event of outcome.events) playback.steps.push(...stepsOf(run, event));
    yield 0;
  }
  if (ending === 'finished' && run.run_state.pending.kind !== 'run_result')
    diverge('the run did not end');
  if (ending === 'finished') playback.finished = { mode: 'expedition', run, summary: null };
  return hashOfRun(run);
}

function climbDuel(playback: Playback, run: TrialsRun, log: DuelRecord): TrialsCommand {
  const { catalogue } = playback;
  const setup = duelSetupOf(catalogue, run);
  const summary = reduel(playback, setup, log);
  return { type: 'finishDuel', summary, figures: deedsOfDuel({ catalogue, setup, log }) };
}

function* playTrials(
  playback: Playback,
  {
    seed,
    origin,
    class_id,
    race_id = null,
    difficulty = 'normal',
    oaths,
    from,
    entries,
  }: TrialsReplay,
  ending: Ending,
): Playing<string> {
  let run = from
    ? restoreRun(playback.catalogue, from)
    : { ...startRun(playback.catalogue, seed, class_id, { difficulty, oaths }, origin), race_id };
  for (const entry of entries) {
    const isTold = 'choice' in entry && entry.choice.type !== 'moveOn';
    if (isTold) playback.steps.push({ kind: 'choice', run, choice: entry.choice });
    const command = 'choice' in entry ? entry.choice : climbDuel(playback, run, entry.duel);
    const outcome = applyToTrials(playback.catalogue, run, command);
    if (!outcome.ok) diverge(`the run refused ${command.type} (${outcome.reason})`);
    run = outcome.state;
    yield 0;
  }
  if (ending === 'finished' && !isOver(run)) diverge('the run did not end');
  if (ending === 'finished') playback.finished = { mode: 'trials', run };
  return hashOf(run);
}

function playLoneBattle(playback: Playback, { run, battle }: BattleReplay): Playing<BattleSummary> {
  const isKnown = hashOfRun(reconcile(playback.catalogue, run)) === hashOfRun(run);
  if (!isKnown) diverge('the run holds something that these rules do not have');
  return playBattleOf(playback, run, battle);
}

function* playStage(playback: Playback, replay: StageReplay): Playing<BattleSummary> {
  const { hero, upgrades, stage_id, battle } = replay;
  const setup = stageSetupOf(
    playback.catalogue,
    { ...newProgress(playback.catalogue), hero, upgrades },
    replay,
  );
  const summary = yield* refight(playback, phrase(`stage.${stage_id}.name`), setup, battle);
  playback.finished = { mode: 'frontier', hero, upgrades, attempt: replay, summary };
  return summary;
}

function* play(playback: Playback, replay: Replay, ending: Ending): Playing<string> {
  switch (replay.kind) {
    case 'expedition':
      return yield* playExpedition(playback, replay, ending);
    case 'trials':
      return yield* playTrials(playback, replay, ending);
    case 'battle':
      return (yield* playLoneBattle(playback, replay)).hash;
    case 'stage':
      return (yield* playStage(playback, replay)).hash;
  }
}

/** Plays a replay through, and checks that it ends at the hash that it records. */
export function* playThrough(
  catalogue: Catalogue,
  replay: Replay,
  ending: Ending,
): Playing<Verdict> {
  const steps: Step[] = [];
  const playback: Playback = { catalogue, steps };
  try {
    const hash = yield* play(playback, replay, ending);
    const score = playback.finished && scoreOf(catalogue, playback.finished).total;
    if (hash === replay.hash) return { ok: true, hash, steps, score };
    return { ok: false, hash, detail: `it ends at ${hash}, not at ${replay.hash}` };
  } catch (error) {
    // The rules also throw, for an id that names nothing or a fight that is not the one pending.
    return {
      ok: false,
      hash: null,
      detail: error instanceof Error ? error.message : String(error),
    };
  }
}
