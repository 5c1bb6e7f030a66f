import { raisedBy } from '../core/numbers';
import type { Scaled } from './combatant';
import type { ModifierName, Modifiers } from './modifiers';

const BOOSTED_BY: Readonly<Record<Scaled, ModifierName>> = {
  damage: 'cardDamage',
  block: 'blockGain',
  heal: 'healing',
  poison: 'poisonDamage',
};

/** The percentage of a printed amount given by someone with this card power and these modifiers. */
export function scaleOf(cardPower: number, modifiers: Modifiers, what: Scaled): number {
  return Math.max(1, raisedBy(cardPower, modifiers[BOOSTED_BY[what]] ?? 0));
}
