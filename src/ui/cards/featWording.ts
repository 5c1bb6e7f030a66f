import type { Feat } from '../../rules/cards/feats';
import type { Catalogue } from '../../rules/catalogue';
import { phrase, type Phrase } from '../../rules/core/phrase';

/** What a player must do with a card for it to count. */
export function howToDo({ duelTuning }: Catalogue, feat: Feat): Phrase {
  return phrase(`feat.${feat}.how`, { inDuel: duelTuning.killCounts });
}
