import { faceOf, type DeckCard } from '../../rules/cards/card';
import { appendCommand, type LoggedCommand } from '../../rules/core/commandLog';
import { hashOf } from '../../rules/core/hash';
import { lowestBy } from '../../rules/core/numbers';
import { pickOne, shuffled, streamOf, type Random } from '../../rules/core/random';
import { summaryOf } from '../../rules/duel/duel';
import type { DuelCommand } from '../../rules/duel/state';
import type { TrialRun, TrialsCatalogue } from '../../rules/trials/definitions';
import { cardOffers, duelSetupOf, restHealing } from '../../rules/trials/ladder';
import {
  advanceRun,
  isOver,
  legalChoices,
  startRun,
  type TrialCommand,
} from '../../rules/trials/run';
import { cardWorth } from '../duel/cardWorth';
import type { Bot } from '../bot';
import { playDuel } from '../duel/playDuel';

/** In the units of `cardWorth`. */
const HP_WORTH = 0.35;
const WORTH_TAKING = 1;

export interface TrialsOptions {
  readonly seed: string;
  readonly classId: string;
  readonly bot: Bot;
}

export interface TrialsReport extends TrialsOptions {
  readonly won: boolean;
  readonly hash: string;
  readonly duelsWon: number;
  readonly run: TrialRun;
  /** Each duel's commands, followed by the `finishDuel` and the choices that came after it. */
  readonly log: readonly LoggedCommand<DuelCommand | TrialCommand>[];
}

/** Jobs and relics all score alike, so that runs try every one of them. */
function worthOfChoice(catalogue: TrialsCatalogue, run: TrialRun, choice: TrialCommand): number {
  const worthOf = (card?: DeckCard): number =>
    card ? cardWorth(faceOf(catalogue.cards, card)) : 0;
  switch (choice.type) {
    case 'takeCard':
      return worthOf(cardOffers(catalogue, run).find(({ card_id }) => card_id === choice.cardId));
    case 'skipCard':
      return WORTH_TAKING;
    case 'heal':
      return restHealing(catalogue, run) * HP_WORTH;
    case 'upgradeCard': {
      const card = run.deck[choice.index];
      return worthOf(card && { ...card, upgraded: true }) - worthOf(card);
    }
    default:
      return 0;
  }
}

function choose(catalogue: TrialsCatalogue, run: TrialRun, bot: Bot, random: Random): TrialCommand {
  const choices = shuffled(random, legalChoices(catalogue, run));
  const best =
    bot === 'skilled' && lowestBy(choices, (choice) => -worthOfChoice(catalogue, run, choice));
  return best || pickOne(random, choices);
}

/** Plays one Trials run from its first duel to its end. */
export function playTrials(catalogue: TrialsCatalogue, options: TrialsOptions): TrialsReport {
  const { seed, classId, bot } = options;
  const random = streamOf(seed, 'bot', bot, classId);
  const log: LoggedCommand<DuelCommand | TrialCommand>[] = [];
  let run = startRun(catalogue, seed, classId);

  function fight(): TrialCommand {
    const duel = playDuel(catalogue, duelSetupOf(catalogue, run), bot);
    for (const { command } of duel.log) appendCommand(log, 0, command);
    return { type: 'finishDuel', summary: summaryOf(duel) };
  }

  while (!isOver(run)) {
    const command = run.pending === 'duel' ? fight() : choose(catalogue, run, bot, random);
    const outcome = advanceRun(catalogue, run, command);
    if (!outcome.ok) throw new Error(`The bot's ${command.type} was refused: ${outcome.reason}`);
    appendCommand(log, 0, command);
    run = outcome.run;
  }
  return {
    ...options,
    won: run.pending === 'won',
    hash: hashOf(run),
    duelsWon: run.duels_won,
    run,
    log,
  };
}
