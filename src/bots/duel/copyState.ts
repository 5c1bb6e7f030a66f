import type { DuelState } from '../../rules/duel/state';
import type { Combatant } from '../../rules/effects/combatant';

function copyUnit<Unit extends Combatant>(unit: Unit): Unit {
  return {
    ...unit,
    statuses: { ...unit.statuses },
    freshStatuses: [...unit.freshStatuses],
    powers: [...unit.powers],
    counters: { ...unit.counters },
  };
}

/**
 * A state to rehearse on. It shares the cards and powers, which never change: the search makes
 * thousands of copies a duel, and `structuredClone` would take most of its time.
 */
export function copyState(state: DuelState): DuelState {
  const { piles } = state;
  return {
    ...state,
    hero: copyUnit(state.hero),
    foes: state.foes.map(copyUnit),
    piles: {
      ...piles,
      draw: [...piles.draw],
      hand: [...piles.hand],
      spent: [...piles.spent],
      discard: [...piles.discard],
      aside: [...piles.aside],
    },
    random: { ...state.random },
  };
}
