import { appendCommand, type LoggedCommand } from '../../rules/core/commandLog';
import { hashOf } from '../../rules/core/hash';
import { streamOf } from '../../rules/core/random';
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
import { countOffer, traitKey, type OfferCounts } from '../offerCounts';
import { choose } from './choosing';
import { deedsOfDuel } from '../../rules/duel/deeds';
import { STANDARD_RULE_SET } from '../../rules/run/ruleSet';

export interface TrialsOptions {
  readonly seed: string;
  readonly classId: string;
  readonly bot: Bot;
  readonly oaths?: readonly string[];
}

export interface TrialsReport extends TrialsOptions, OfferCounts {
  readonly won: boolean;
  readonly hash: string;
  readonly duelsWon: number;
  readonly run: TrialsRun;
  /** Each duel's commands, followed by the `finishDuel` and the choices that came after it. */
  readonly log: readonly LoggedCommand<DuelCommand | TrialsCommand>[];
}

function keyOf(choice: TrialsCommand): string | undefined {
  if (choice.type === 'takeCard') return choice.cardId;
  if (choice.type === 'takeRelic') return choice.relicId;
  return choice.type === 'takeTrait' ? traitKey(choice.traitId) : undefined;
}

/** Plays one Trials run from its first duel to its end. */
export function playTrials(catalogue: TrialsCatalogue, options: TrialsOptions): TrialsReport {
  const { seed, classId, bot } = options;
  const random = streamOf(seed, 'bot', bot, classId);
  const log: LoggedCommand<DuelCommand | TrialsCommand>[] = [];
  const counts: OfferCounts = { offered: {}, taken: {} };
  let run = startRun(catalogue, seed, classId, { ...STANDARD_RULE_SET, oaths: options.oaths });

  function fight(): TrialsCommand {
    const duel = playDuel(catalogue, duelSetupOf(catalogue, run), bot);
    for (const { command } of duel.log) appendCommand(log, 0, command);
    return { type: 'finishDuel', summary: summaryOf(duel), figures: deedsOfDuel(duel) };
  }

  while (!isOver(run)) {
    const choices = legalChoices(catalogue, run);
    const command = choices.length === 0 ? fight() : choose(catalogue, run, choices, bot, random);
    const outcome = applyCommand(catalogue, run, command);
    if (!outcome.ok) throw new Error(`The bot's ${command.type} was refused: ${outcome.reason}`);
    appendCommand(log, 0, command);
    countOffer(counts, choices.map(keyOf), keyOf(command));
    run = outcome.state;
  }
  return {
    ...options,
    won: run.pending === 'won',
    hash: hashOf(run),
    duelsWon: run.duels_won,
    run,
    ...counts,
    log,
  };
}
