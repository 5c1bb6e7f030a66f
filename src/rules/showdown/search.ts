import { likenessOf } from '../cards/piles';
import { sumOf } from '../core/numbers';
import { copyState } from '../duel/copyState';
import { applyCommand, refusalOf } from '../duel/duel';
import type { Duel, DuelCommand } from '../duel/state';
import { isAlive } from '../effects/combatant';

/** The damage that each thing in hand is expected to bring in the next turn. */
const PROMISE = { poison: 1, vulnerable: 8, strength: 3, focus: 7, power: 4, weak: -4, energy: 5 };

/** One way of playing, and where it leads. */
export interface Line {
  readonly duel: Duel;
  readonly commands: readonly DuelCommand[];
}

export function damageDealt({ state }: Duel): number {
  return sumOf(state.foes, ({ hp, maxHp }) => maxHp - hp);
}

/** The damage dealt, and a guess at what more has been set up. */
export function promiseOf(duel: Duel): number {
  const { hero, foes, result } = duel.state;
  if (result || !isAlive(hero)) return damageDealt(duel);
  const own =
    hero.statuses.strength * PROMISE.strength +
    hero.statuses.focus * PROMISE.focus +
    hero.powers.length * PROMISE.power +
    Math.min(1, hero.statuses.weak) * PROMISE.weak;
  const theirs = sumOf(
    foes,
    ({ statuses, block }) =>
      statuses.poison * PROMISE.poison +
      Math.min(1, statuses.vulnerable) * PROMISE.vulnerable -
      block,
  );
  return damageDealt(duel) + own + theirs;
}

/** The line with one more command, unless that is refused. */
function extended({ duel: before, commands }: Line, command: DuelCommand): Line[] {
  if (refusalOf(before, command)) return [];
  const duel = { ...before, state: copyState(before.state), log: [] };
  applyCommand(duel, command);
  return [{ duel, commands: [...commands, command] }];
}

/** Two copies of a card are one choice. */
function distinctPlays({ state }: Duel): DuelCommand[] {
  const { choice, hand } = state.piles;
  const cards = new Map((choice?.cards ?? hand).map((card) => [likenessOf(card), card]));
  return [...cards.values()].map(({ id }) => ({ type: choice ? 'choose' : 'play', cardId: id }));
}

function midTurnWorth({ duel }: Line): number {
  const { hero, piles } = duel.state;
  return promiseOf(duel) + hero.block + piles.energy * PROMISE.energy;
}

/** The best few. Lines that hold the same cards and are worth the same count as one. */
export function bestLines(
  lines: readonly Line[],
  worthOf: (line: Line) => number,
  count: number,
): Line[] {
  const rated = lines.map((line) => {
    const worth = worthOf(line);
    const hand = line.duel.state.piles.hand.map(({ card_id }) => card_id).sort();
    return [`${worth} ${hand.join()}`, { line, worth }] as const;
  });
  return [...new Map(rated).values()]
    .sort((a, b) => b.worth - a.worth)
    .slice(0, count)
    .map(({ line }) => line);
}

/**
 * The ways of playing out the turn, each as far as the start of the next, or the duel's end.
 * Only `beamWidth` of them are followed from each card to the next.
 */
export function turnsFrom(duel: Duel, beamWidth = 10): Line[] {
  const ended: Line[] = [];
  let beam: Line[] = [{ duel, commands: [] }];
  while (beam.length > 0) {
    for (const line of beam) {
      ended.push(...(line.duel.state.result ? [line] : extended(line, { type: 'endTurn' })));
    }
    const longer = beam.flatMap((line) =>
      distinctPlays(line.duel).flatMap((play) => extended(line, play)),
    );
    beam = bestLines(longer, midTurnWorth, beamWidth);
  }
  return ended;
}
