import { FIELD_WORDING } from '../../rules/battle/operations/fieldOperations';
import type { Phrase } from '../../rules/core/phrase';
import { lookup } from '../../rules/core/table';
import { describeOperations, printedReader } from '../../rules/effects/describe';
import type { HostName, Reader } from '../../rules/effects/operationRule';
import { effectsOfPotion, type PotionCatalogue } from '../../rules/potions/potion';

export const POTION_BACKDROP = '#24545c';

/** With its printed figures, unless a reader scales them. */
export function potionTextOf(
  { potions }: PotionCatalogue,
  potionId: string,
  hostName: HostName,
  reader: Reader = printedReader({ ...FIELD_WORDING, hostName }),
): Phrase[] {
  const effects = effectsOfPotion(lookup(potions, potionId), hostName);
  return describeOperations(effects, reader);
}
