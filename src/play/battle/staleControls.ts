import type { Battle } from '../../rules/battle/battle';
import { isTimeStopped } from '../../rules/battle/simulation';
import { cardInHand } from '../../rules/cards/piles';
import type { FieldScene } from '../../scene/field';
import type { Controls } from './controls';

/** Lets go of a selected enemy that has died or left. */
export function dropStaleSelection(controls: Controls, { units }: FieldScene): void {
  const { selection } = controls.get();
  if (selection?.kind === 'enemy' && !units.get(selection.unitId)?.hp) controls.returnToHero();
}

/** Puts down a card that has left the hand, and anything at all once time stops. */
export function dropStaleAim(controls: Controls, battle: Battle): void {
  const { aim } = controls.get();
  const isCardGone = aim?.kind === 'card' && !cardInHand(battle.state.piles, aim.pileCardId);
  if (isCardGone || (aim && isTimeStopped(battle))) controls.set({ aim: null });
}
