import { HAND_LIMIT } from '../../rules/cards/piles';
import { find } from '../../rules/core/table';
import { createHost } from '../../rules/duel/host';
import type { Duel, DuelCommand } from '../../rules/duel/state';
import type { Operation } from '../../rules/effects/vocabulary';
import { potionIn } from '../../rules/potions/potion';
import { arePotionsBarred } from '../../rules/potions/pour';

/** The share of its HP under which the hero is in trouble. */
const TROUBLE_BELOW = 0.35;

export function isInTrouble({ state: { hero } }: Duel): boolean {
  return hero.hp < hero.maxHp * TROUBLE_BELOW;
}

function canUsePotions({ catalogue, state }: Duel): boolean {
  if (state.result || state.piles.choice || state.potions.every((id) => id === null)) return false;
  return !arePotionsBarred(createHost(catalogue, state));
}

/** Every potion that can be used now, at the nearest enemy. */
export function potionUses(duel: Duel): DuelCommand[] {
  const { state } = duel;
  if (!canUsePotions(duel)) return [];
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
  if (!(isBossDuel || isInTrouble(duel)) || !canUsePotions(duel)) return undefined;
  const pocket = state.potions.findIndex((_, each) =>
    potionIn(catalogue, state.potions, each)?.effects.every((effect) => !isWasted(duel, effect)),
  );
  return pocket < 0 ? undefined : { type: 'usePotion', pocket };
}
