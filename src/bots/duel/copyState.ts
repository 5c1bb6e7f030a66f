import { copyPiles } from '../../rules/cards/piles';
import type { DuelState } from '../../rules/duel/state';
import { copyCombatant } from '../../rules/effects/combatant';

/**
 * A state to rehearse on. It shares the cards and powers, which never change: the search makes
 * thousands of copies a duel, and `structuredClone` would take most of its time.
 */
export function copyState(state: DuelState): DuelState {
  return {
    ...state,
    hero: copyCombatant(state.hero),
    foes: state.foes.map(copyCombatant),
    piles: copyPiles(state.piles),
    random: { ...state.random },
  };
}
