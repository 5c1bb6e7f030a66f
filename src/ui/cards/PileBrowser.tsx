import { useState, type ReactElement } from 'react';
import type { DeckCard } from '../../rules/cards/card';
import { Button } from '../kit/Button';
import { useText } from '../kit/services';
import type { CardProps } from './Card';
import { CardBrowser } from './CardBrowser';

interface PileBrowserProps<Entry extends DeckCard> {
  title: string;
  cards: readonly Entry[];
  exhausted: readonly Entry[];
  detailsOf?: (card: Entry) => Pick<CardProps, 'owner' | 'effects'>;
  onClose: () => void;
}

/** A pile of a fight, from which the exhausted cards can be opened once there are any. */
export function PileBrowser<Entry extends DeckCard>(props: PileBrowserProps<Entry>): ReactElement {
  const { title, cards, exhausted, detailsOf, onClose } = props;
  const { t } = useText();
  const [isTurned, setTurned] = useState(false);
  const own = { title, cards };
  const gone = { title: t('cardTable.exhausted'), cards: exhausted };
  const [shown, other] = isTurned ? [gone, own] : [own, gone];
  return (
    <CardBrowser {...shown} detailsOf={detailsOf} onClose={onClose}>
      {exhausted.length > 0 && (
        <Button
          tone="wood"
          size="small"
          className="mt-3 flex-none self-center compact:mt-1.5"
          onClick={() => setTurned(!isTurned)}
        >
          {t('cards.pileTitle', { title: other.title, count: other.cards.length })}
        </Button>
      )}
    </CardBrowser>
  );
}
