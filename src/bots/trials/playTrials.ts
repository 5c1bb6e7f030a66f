import { addCount, type Counts } from '../../rules/battle/kpi';
import { appendCommand, type LoggedCommand } from '../../rules/core/commandLog';
import { hashOf } from '../../rules/core/hash';
import { lowestBy } from '../../rules/core/numbers';
import { pickOne, shuffled, streamOf, type Random } from '../../rules/core/random';
import { summaryOf } from '../../rules/duel/duel';
import type { DuelCommand } from '../../rules/duel/state';
import type { TrialsRun, TrialsCatalogue } from '../../rules/trials/definitions';
import { duelSetupOf } from '../../rules/trials/ladder';
import {
  applyCommand,
  isOver,
  legalChoices,
  startRun,
  type TrialsCommand,
} from '../../rules/trials/run';
import type { Bot } from '../bot';
import { playDuel } from '../duel/playDuel';
import { prospectsOf } from './drafting';

export interface TrialsOptions {
  readonly seed: string;
  readonly classId: string;
  readonly bot: Bot;
}

export interface TrialsReport extends TrialsOptions {
  readonly won: boolean;
  readonly hash: string;
  readonly duelsWon: number;
  readonly run: TrialsRun;
  /** By id: the cards and relics that its rewards offered, and those that it took. */
  readonly offered: Counts;
  readonly taken: Counts;
  /** Each duel's commands, followed by the `finishDuel` and the choices that came after it. */
  readonly log: readonly LoggedCommand<DuelCommand | TrialsCommand>[];
}

/** Even `skilled` takes its job by lot, so that runs try every one of them. */
function choose(
  catalogue: TrialsCatalogue,
  run: TrialsRun,
  bot: Bot,
  random: Random,
): TrialsCommand {
  const choices = shuffled(random, legalChoices(catalogue, run));
  if (bot !== 'skilled' || run.pending === 'job') return pickOne(random, choices);
  const best = lowestBy(choices, (choice) => {
    const outcome = applyCommand(catalogue, run, choice);
    return outcome.ok ? -prospectsOf(catalogue, outcome.state) : Infinity;
  });
  return best ?? pickOne(random, choices);
}

function countRewards(counts: Counts, choices: readonly TrialsCommand[]): void {
  for (const choice of choices) {
    if (choice.type !== 'takeCard' && choice.type !== 'takeRelic') continue;
    const id = choice.type === 'takeCard' ? choice.cardId : choice.relicId;
    addCount(counts, id);
  }
}

/** Plays one Trials run from its first duel to its end. */
export function playTrials(catalogue: TrialsCatalogue, options: TrialsOptions): TrialsReport {
  const { seed, classId, bot } = options;
  const random = streamOf(seed, 'bot', bot, classId);
  const log: LoggedCommand<DuelCommand | TrialsCommand>[] = [];
  const offered: Counts = {};
  const taken: Counts = {};
  let run = startRun(catalogue, seed, classId);

  function fight(): TrialsCommand {
    const duel = playDuel(catalogue, duelSetupOf(catalogue, run), bot);
    for (const { command } of duel.log) appendCommand(log, 0, command);
    return { type: 'finishDuel', summary: summaryOf(duel) };
  }

  while (!isOver(run)) {
    const command = run.pending === 'duel' ? fight() : choose(catalogue, run, bot, random);
    const outcome = applyCommand(catalogue, run, command);
    if (!outcome.ok) throw new Error(`The bot's ${command.type} was refused: ${outcome.reason}`);
    appendCommand(log, 0, command);
    countRewards(offered, legalChoices(catalogue, run));
    countRewards(taken, [command]);
    run = outcome.state;
  }
  return {
    ...options,
    won: run.pending === 'won',
    hash: hashOf(run),
    duelsWon: run.duels_won,
    run,
    offered,
    taken,
    log,
  };
}
