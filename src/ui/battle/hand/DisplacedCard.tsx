import { useEffect, useState, type ReactElement } from 'react';
import type { PileCard } from '../../../rules/cards/piles';
import { Card } from '../../cards/Card';
import { cardNameOf } from '../../cards/wording';
import { useText } from '../../kit/services';
import { useBattleEvents, type SessionProps } from '../useSession';

const SHOWN_MS = 3000;

/** The card that a pick pushed out of a full hand, on its way to the draw pile. */
export function DisplacedCard({ session }: SessionProps): ReactElement | null {
  const text = useText();
  const [card, setCard] = useState<PileCard | null>(null);
  useBattleEvents(session, (event) => {
    if (event.type === 'cardDisplaced') setCard(event.card);
  });
  useEffect(() => {
    if (!card) return;
    const timer = setTimeout(() => setCard(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [card]);
  return (
    card && (
      <div
        key={card.id}
        role="status"
        data-floats
        className="displaced pointer-events-none absolute right-0 bottom-full z-5 mb-2 grid w-45 justify-items-center gap-1"
      >
        <p className="well px-2 py-1 text-center text-sm compact:text-xs break-keep text-cream">
          {text.t('cards.displaced', { name: cardNameOf(text, card) })}
        </p>
        <span aria-hidden>
          <Card card={card} size="hand" />
        </span>
      </div>
    )
  );
}
