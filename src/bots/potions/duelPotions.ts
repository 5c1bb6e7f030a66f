import { HAND_LIMIT } from '../../rules/cards/piles';
import { find } from '../../rules/core/table';
import type { Duel, DuelCommand } from '../../rules/duel/state';
import type { Operation } from '../../rules/effects/vocabulary';
import { potionIn } from '../../rules/potions/potion';

/** The share of its HP under which the hero is in trouble. */
const TROUBLE_BELOW = 0.35;

export function isInTrouble({ state: { hero } }: Duel): boolean {
  return hero.hp < hero.maxHp * TROUBLE_BELOW;
}

/** Every potion that can be used now, at the nearest enemy. */
export function potionUses({ state }: Duel): DuelCommand[] {
  if (state.result) return [];
  return state.potions.flatMap((id, pocket) => (id === null ? [] : { type: 'usePotion', pocket }));
}

function isWasted({ state: { hero, piles } }: Duel, operation: Operation): boolean {
  if (operation.op === 'heal') return hero.maxHp - hero.hp < operation.amount;
  return operation.op === 'draw' && piles.hand.length > HAND_LIMIT - operation.amount;
}

/** A potion worth using: against a boss or in trouble, and only if none of it would be wasted. */
export function wisePotionUse(duel: Duel): DuelCommand | undefined {
  const { catalogue, setup, state } = duel;
  const isBossDuel = find(catalogue.encounters, setup.encounterId)?.tier === 'boss';
  if (state.result || !(isBossDuel || isInTrouble(duel))) return undefined;
  const pocket = state.potions.findIndex((_, each) =>
    potionIn(catalogue, state.potions, each)?.effects.every((effect) => !isWasted(duel, effect)),
  );
  return pocket < 0 ? undefined : { type: 'usePotion', pocket };
}
