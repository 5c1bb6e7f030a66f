import type { ReactElement } from 'react';
import type { SceneIntent, SceneRival } from '../../scene/duel';
import { Card } from '../cards/Card';
import { HoldersContext } from '../cards/holders';
import type { Place } from './staging';

interface RivalCardsProps {
  rival: SceneRival;
  cards: NonNullable<SceneIntent['cards']>;
  place: Place;
}

/** The cards that a shade is about to play, held out behind it. Its intent has their figures. */
export function RivalCards({ rival, cards, place }: RivalCardsProps): ReactElement {
  return (
    <HoldersContext value={[rival.look]}>
      <ul
        data-floats
        className="pointer-events-none absolute bottom-6 flex gap-2 compact:bottom-2 compact:gap-1"
        style={{ left: place.scale * 36 }}
      >
        {cards.map((card) => (
          <li key={card.card_id} className="animate-pop first:-rotate-4 last:rotate-4">
            <Card card={card} size="hand" glowing />
          </li>
        ))}
      </ul>
    </HoldersContext>
  );
}
