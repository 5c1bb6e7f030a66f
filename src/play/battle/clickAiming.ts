import type { Aiming } from '../../rules/battle/commands';
import type { CardAim } from '../../rules/cards/card';
import type { CardKind } from '../../rules/effects/vocabulary';
import type { Selection } from './controls';

/** What a click on a card aims it at. Its figures in the hand are for the same aim. */
export function clickAiming(
  card: { readonly kind: CardKind; readonly aim: CardAim },
  selection: Selection | null,
): Aiming {
  const isForSelected = card.kind === 'stance' && selection?.kind === 'hero';
  const isAtSelected = card.aim === 'foe' && selection?.kind === 'enemy';
  return isForSelected || isAtSelected ? { targetId: selection.unitId } : {};
}
