import { faceOf, type DeckCard } from '../../../rules/cards/card';
import { describeCard } from '../../../rules/cards/cardText';
import { withForce } from '../../../rules/cards/force';
import type { Phrase } from '../../../rules/core/phrase';
import { roadReader } from '../../../rules/expedition/roadReader';
import type { Expedition } from '../../../rules/expedition/state';
import { useCatalogue } from '../../kit/catalogue';

type FieldText = (card: DeckCard, owner?: { readonly hero_id: string }) => Phrase[];

/** Words a card with the figures that its owner, or else the party, would give it in the field. */
export function useFieldText(run: Expedition): FieldText {
  const catalogue = useCatalogue();
  return (card, owner) =>
    describeCard(
      withForce(faceOf(catalogue.cards, card), catalogue.expeditionTuning.cardForce),
      roadReader(catalogue, run, owner?.hero_id ?? null),
    );
}
