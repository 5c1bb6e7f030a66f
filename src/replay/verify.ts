import { CATALOGUE } from '../content/catalogue';
import type { BattleSummary } from '../rules/battle/summary';
import { hashOf } from '../rules/core/hash';
import { phrase } from '../rules/core/phrase';
import { battleSetupOf, encounterAt } from '../rules/expedition/battles';
import type { ExpeditionCommand } from '../rules/expedition/commands';
import { applyCommand, hashOfRun } from '../rules/expedition/expedition';
import { duelSetupOf as jobTrialOf } from '../rules/expedition/jobs';
import { createExpedition } from '../rules/expedition/newExpedition';
import { currentNode, pendingOf } from '../rules/expedition/position';
import { reconcile } from '../rules/expedition/reconcile';
import type { RunEvent } from '../rules/expedition/runEvents';
import type { Expedition } from '../rules/expedition/state';
import { newProgress } from '../rules/frontier/progress';
import { stageSetupOf } from '../rules/frontier/stageBattle';
import { duelSetupOf } from '../rules/trials/ladder';
import { advanceRun, isOver, startRun, type TrialCommand } from '../rules/trials/run';
import { diverge, reduel, refight, type Playing } from './fights';
import type {
  BattleRecord,
  BattleReplay,
  ExpeditionEntry,
  ExpeditionReplay,
  Replay,
  StageReplay,
  TrialsReplay,
} from './replay';
import type { Step } from './steps';

export type Verdict =
  | { readonly ok: true; readonly hash: string; readonly steps: readonly Step[] }
  /** `hash` is the one reached, if the replay could be played to its end. */
  | { readonly ok: false; readonly hash: string | null; readonly detail: string };

function playBattleOf(
  steps: Step[],
  run: Expedition,
  record: BattleRecord,
): Playing<BattleSummary> {
  pendingOf(run, 'battle');
  const { id } = encounterAt(CATALOGUE, run, currentNode(run));
  return refight(steps, phrase(`fieldEncounter.${id}.name`), battleSetupOf(CATALOGUE, run), record);
}

function* commandOf(
  steps: Step[],
  run: Expedition,
  entry: ExpeditionEntry,
): Playing<ExpeditionCommand> {
  if ('choice' in entry) return entry.choice;
  if ('battle' in entry) {
    return { type: 'finishBattle', summary: yield* playBattleOf(steps, run, entry.battle) };
  }
  const { won } = reduel(steps, jobTrialOf(CATALOGUE, run), entry.duel);
  return { type: 'finishTrial', victory: won };
}

function stepsOf(run: Expedition, event: RunEvent): Step[] {
  if (event.type === 'world_node_resolved') return [{ kind: 'stop', run, result: event.result }];
  return event.type === 'job_chosen' ? [{ kind: 'job', jobId: event.job_id }] : [];
}

/** An unfinished run is one that later rules carried on. */
type Ending = 'finished' | 'unfinished';

function* playExpedition(
  steps: Step[],
  { seed, entries }: ExpeditionReplay,
  ending: Ending,
): Playing<string> {
  let run = createExpedition(CATALOGUE, seed);
  for (const entry of entries) {
    const command = yield* commandOf(steps, run, entry);
    const outcome = applyCommand(CATALOGUE, run, command);
    if (!outcome.ok) diverge(`the run refused ${command.type} (${outcome.reason})`);
    run = outcome.state;
    if (command.type === 'march') steps.push({ kind: 'chapter', run });
    for (const event of outcome.events) steps.push(...stepsOf(run, event));
    yield 0;
  }
  if (ending === 'finished' && run.run_state.pending.kind !== 'run_result')
    diverge('the run did not end');
  return hashOfRun(run);
}

function* playTrials(
  steps: Step[],
  { seed, class_id, entries }: TrialsReplay,
  ending: Ending,
): Playing<string> {
  let run = startRun(CATALOGUE, seed, class_id);
  for (const entry of entries) {
    if ('choice' in entry) steps.push({ kind: 'choice', run, choice: entry.choice });
    const command: TrialCommand =
      'choice' in entry
        ? entry.choice
        : { type: 'finishDuel', summary: reduel(steps, duelSetupOf(CATALOGUE, run), entry.duel) };
    const outcome = advanceRun(CATALOGUE, run, command);
    if (!outcome.ok) diverge(`the run refused ${command.type} (${outcome.reason})`);
    run = outcome.state;
    yield 0;
  }
  if (ending === 'finished' && !isOver(run)) diverge('the run did not end');
  return hashOf(run);
}

function playLoneBattle(steps: Step[], { run, battle }: BattleReplay): Playing<BattleSummary> {
  const isKnown = hashOfRun(reconcile(CATALOGUE, run)) === hashOfRun(run);
  if (!isKnown) diverge('the run holds something that these rules do not have');
  return playBattleOf(steps, run, battle);
}

function playStage(steps: Step[], replay: StageReplay): Playing<BattleSummary> {
  const { hero, upgrades, stage_id, battle } = replay;
  const setup = stageSetupOf(CATALOGUE, { ...newProgress(CATALOGUE), hero, upgrades }, replay);
  return refight(steps, phrase(`stage.${stage_id}.name`), setup, battle);
}

function* play(steps: Step[], replay: Replay, ending: Ending): Playing<string> {
  switch (replay.kind) {
    case 'expedition':
      return yield* playExpedition(steps, replay, ending);
    case 'trials':
      return yield* playTrials(steps, replay, ending);
    case 'battle':
      return (yield* playLoneBattle(steps, replay)).hash;
    case 'stage':
      return (yield* playStage(steps, replay)).hash;
  }
}

/** Plays a replay through, a little at a time, so that a page can show progress and give up. */
export function* verifying(replay: Replay, ending: Ending = 'finished'): Playing<Verdict> {
  const steps: Step[] = [];
  try {
    const hash = yield* play(steps, replay, ending);
    if (hash === replay.hash) return { ok: true, hash, steps };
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

export function verify(replay: Replay): Verdict {
  const work = verifying(replay);
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
