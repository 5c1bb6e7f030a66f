import type { BattleCatalogue } from '../rules/battle/definitions';
import { FIELD_WORDING } from '../rules/battle/operations/fieldOperations';
import { describeCard, faceOf } from '../rules/cards/card';
import { lookup } from '../rules/core/table';
import type { Power } from '../rules/effects/combatant';
import { describePerks, printedReader } from '../rules/effects/describe';
import type { HostName, Reader } from '../rules/effects/operationRule';
import type { ScenePower } from '../scene/duel';
import type { Printed } from '../scene/printed';

export function describePowers(powers: readonly Power[], reader: Reader): ScenePower[] {
  return powers.map(({ origin, perks }) => ({ origin, effects: describePerks(perks, reader) }));
}

export function printedIn(
  { cards, relics, mutations }: BattleCatalogue,
  hostName: HostName = 'field',
): Printed {
  // Every operation is known here, since a tactic may be looked up during a duel.
  const reader = printedReader({ ...FIELD_WORDING, hostName });
  return {
    card(card) {
      const face = faceOf(cards, card);
      const { kind, cost, rarity } = face;
      return { kind, cost, rarity, effects: describeCard(face, reader) };
    },
    relic(id) {
      const { rarity, perks } = lookup(relics, id);
      return { rarity, effects: describePerks(perks, reader) };
    },
    mutation(id) {
      const { answer, perks } = lookup(mutations, id);
      return { answer, effects: describePerks(perks, reader) };
    },
  };
}
