import type { ReactElement } from 'react';
import { heroOf, ownedCards } from '../../../rules/expedition/party';
import type { Expedition } from '../../../rules/expedition/state';
import { moduleCardsOf } from '../../../rules/expedition/wagonModules';
import { CardBrowser } from '../../cards/CardBrowser';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { useFieldText } from '../common/useFieldText';

interface DeckDialogProps {
  run: Expedition;
  onClose: () => void;
}

/** Every card of the party, each with its owner's badge. */
export function DeckDialog({ run, onClose }: DeckDialogProps): ReactElement {
  const { t } = useText();
  const fieldTextOf = useFieldText(run);
  const cards = ownedCards(run).map(({ card, place: { heroId } }) => ({
    ...card,
    owner: heroId === null ? undefined : heroOf(run, heroId),
  }));
  const fromModules = moduleCardsOf(useCatalogue(), run).map((card) => ({
    ...card,
    owner: undefined,
  }));
  return (
    <CardBrowser
      title={t('run.deck')}
      cards={[...cards, ...fromModules]}
      detailsOf={(card) => ({ owner: card.owner, effects: fieldTextOf(card, card.owner) })}
      onClose={onClose}
    />
  );
}
