import type { Battle } from '../battle/battle';
import { percentOf } from '../core/numbers';
import { applyCommand, createDuel, legalPlays } from '../duel/duel';
import type { Duel } from '../duel/state';
import { bestLines, damageDealt, promiseOf, turnsFrom, type Line } from './search';
import { duelCatalogueOf, evenSetupOf, type Rivals } from './terms';

/** More than any deck deals. */
export const ENDLESS_HP = 100_000;
/**
 * How many ways of playing are followed from each turn to the next, and from each card. The player
 * waits for this search as the showdown opens.
 */
const LINES_KEPT = 3;
const BEAM_WIDTH = 4;

/** The most damage that a search finds, knowing every draw. */
function bestDamage(duel: Duel): number {
  let best = 0;
  let lines: Line[] = [{ duel, commands: [] }];
  while (lines.length > 0) {
    const turns = lines.flatMap((line) => turnsFrom(line.duel, BEAM_WIDTH));
    best = Math.max(best, ...turns.map((line) => damageDealt(line.duel)));
    const unfinished = turns.filter((line) => !line.duel.state.result);
    lines = bestLines(unfinished, (line) => promiseOf(line.duel), LINES_KEPT);
  }
  return best;
}

/** The most damage that stands at any time if the leftmost card is always played. */
function carelessDamage(duel: Duel): number {
  let most = 0;
  while (!duel.state.result) {
    applyCommand(duel, legalPlays(duel)[0] ?? { type: 'endTurn' });
    most = Math.max(most, damageDealt(duel));
  }
  return most;
}

/**
 * The damage that wins. It is fitted to the very cards that will be drawn: within their reach, and
 * beyond careless play. What the boss carries from the field is left out, and so is a head start.
 */
export function findGoal(battle: Battle, rivals: Rivals): number {
  const { goalPercent, leastGoal } = battle.catalogue.showdownTuning;
  const catalogue = duelCatalogueOf(battle, rivals.boss, ENDLESS_HP);
  const setup = evenSetupOf(battle, rivals);
  const best = bestDamage(createDuel(catalogue, setup));
  const careless = carelessDamage(createDuel(catalogue, setup));
  const demanding = Math.max(percentOf(best, goalPercent), careless + 1);
  return Math.max(leastGoal, Math.min(best, demanding));
}
