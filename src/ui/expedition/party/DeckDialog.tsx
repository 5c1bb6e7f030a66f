import { useState, type ReactElement } from 'react';
import { heroOf, ownedCards } from '../../../rules/expedition/party';
import { moduleCardsOf } from '../../../rules/expedition/wagonModules';
import { CardBrowser } from '../../cards/CardBrowser';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { useFieldText } from '../common/useFieldText';
import { AnvilDialog } from '../../cards/AnvilPanel';
import { ForgeButton } from '../../cards/ForgeButton';
import type { RunProps } from '../common/runProps';
import { useAnvil } from '../common/useAnvil';

interface DeckDialogProps extends RunProps {
  onClose: () => void;
}

/** Every card of the party, each with its owner's badge. */
export function DeckDialog({ run, send, onClose }: DeckDialogProps): ReactElement {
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
  const anvil = useAnvil({ run, send });
  const [isForging, setForging] = useState(false);
  const isOnTheMap = run.run_state.pending.kind === 'route';
  if (isForging) return <AnvilDialog {...anvil} onLeave={() => setForging(false)} />;
  return (
    <CardBrowser
      title={t('run.deck')}
      cards={[...cards, ...fromModules]}
      detailsOf={(card) => ({ owner: card.owner, effects: fieldTextOf(card, card.owner) })}
      onClose={onClose}
    >
      {anvil.works.length > 0 && (
        <ForgeButton onOpen={isOnTheMap ? () => setForging(true) : undefined} />
      )}
    </CardBrowser>
  );
}
