import { copyPiles } from '../cards/piles';
import type { DuelState } from './state';
import { copyCombatant } from '../effects/combatant';

/**
 * A state to rehearse on. It shares the cards and powers, which never change: a search makes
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
