import { cardInHand } from '../../rules/cards/piles';
import { rollBetween, shuffled, streamOf, type Random } from '../../rules/core/random';
import { copyState } from '../../rules/duel/copyState';
import { applyCommand, legalPlays } from '../../rules/duel/duel';
import type { Duel, DuelCommand } from '../../rules/duel/state';
import { judge } from './judge';

const BEAM_WIDTH = 3;
const GUESS_SEEDS = 1_000_000;

interface Line {
  readonly duel: Duel;
  readonly plays: readonly DuelCommand[];
  /** The same for every order of the same plays, so that only the best order is kept. */
  readonly choices: string;
  readonly score: number;
}

/** The duel as a player knows it: the draw pile's order and the coming rolls are guesses. */
export function withGuessedFuture(duel: Duel, random: Random): Duel {
  const state = copyState(duel.state);
  const known = state.piles.draw.toSorted((a, b) => a.id - b.id);
  state.piles.draw = shuffled(random, known);
  state.random.words = streamOf('imagined', rollBetween(random, 0, GUESS_SEEDS)).words;
  return { ...duel, state, log: [] };
}

/** Two copies of a card at the same enemy are one choice. */
function distinctPlays(duel: Duel): DuelCommand[] {
  const byEffect = legalPlays(duel).map((play) => {
    const card = play.type === 'play' && cardInHand(duel.state.piles, play.cardId);
    return [JSON.stringify({ ...play, ...card, id: 0, cardId: 0 }), play] as const;
  });
  return [...new Map(byEffect).values()];
}

function extend(line: Line, play: DuelCommand): Line {
  const duel = { ...line.duel, state: copyState(line.duel.state), log: [] };
  applyCommand(duel, play);
  const plays = [...line.plays, play];
  const choices = plays
    .map((each) => JSON.stringify(each))
    .toSorted()
    .join();
  return { duel, plays, choices, score: judge(duel) };
}

/** The best run of plays that a beam search finds for this turn. */
export function planTurn(actual: Duel, random: Random): DuelCommand[] {
  const duel = withGuessedFuture(actual, random);
  // An open choice has to be answered, however little that gains.
  let best: Line = {
    duel,
    plays: [],
    choices: '',
    score: duel.state.piles.choice ? -Infinity : judge(duel),
  };
  let beam = [best];
  while (beam.length > 0) {
    beam = beam
      .flatMap((line) => distinctPlays(line.duel).map((play) => extend(line, play)))
      .toSorted((a, b) => b.score - a.score)
      .filter(
        (line, rank, lines) => rank === lines.findIndex(({ choices }) => choices === line.choices),
      )
      .slice(0, BEAM_WIDTH);
    if (beam[0] && beam[0].score > best.score) best = beam[0];
  }
  return [...best.plays];
}
