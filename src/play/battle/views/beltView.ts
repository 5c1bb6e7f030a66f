import type { Battle } from '../../../rules/battle/battle';
import { FIELD_GLOSSARY } from '../../../rules/battle/operations/fieldOperations';
import { ownerReader } from '../../../rules/battle/orders/cardPreviews';
import { aimOf, type CardAim } from '../../../rules/cards/card';
import type { Phrase } from '../../../rules/core/phrase';
import { describeOperations } from '../../../rules/effects/describe';
import { effectsOfPotion, potionIn } from '../../../rules/potions/potion';

export interface PocketView {
  readonly potionId: string | null;
  readonly aim: CardAim;
  /** With the party's power counted in. */
  readonly effects: readonly Phrase[];
}

export function beltView(battle: Battle): PocketView[] {
  const { catalogue, state } = battle;
  return state.potions.map((potionId, pocket) => {
    const potion = potionIn(catalogue, state.potions, pocket);
    const effects = potion ? effectsOfPotion(potion, 'field') : [];
    return {
      potionId,
      aim: aimOf(effects, FIELD_GLOSSARY),
      effects: describeOperations(effects, ownerReader(battle, null)),
    };
  });
}
