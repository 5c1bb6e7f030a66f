import type { BattleCatalogue } from '../rules/battle/definitions';
import { FIELD_WORDING } from '../rules/battle/operations/fieldOperations';
import { describeCard, faceOf } from '../rules/cards/card';
import { lookup } from '../rules/core/table';
import type { Power } from '../rules/effects/combatant';
import { describeTraits, printedReader } from '../rules/effects/describe';
import type { ScenePower } from '../scene/duel';
import type { Printed } from '../scene/printed';

const READER = printedReader(FIELD_WORDING);

export function describePowers(powers: readonly Power[]): ScenePower[] {
  return powers.map(({ origin, traits }) => ({ origin, effects: describeTraits(traits, READER) }));
}

export function printedIn({ cards, relics, mutations }: BattleCatalogue): Printed {
  return {
    card(card) {
      const face = faceOf(cards, card);
      const { kind, cost, rarity } = face;
      return { kind, cost, rarity, effects: describeCard(face, READER) };
    },
    relic(id) {
      const { rarity, traits } = lookup(relics, id);
      return { rarity, effects: describeTraits(traits, READER) };
    },
    mutation(id) {
      const { answer, traits } = lookup(mutations, id);
      return { answer, effects: describeTraits(traits, READER) };
    },
  };
}
