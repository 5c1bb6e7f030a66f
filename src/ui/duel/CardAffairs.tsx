import type { ReactElement } from 'react';
import type { DuelView } from '../../play/duel/duelView';
import { CardChoiceDialog } from '../cards/CardChoiceDialog';
import { CardNews } from '../cards/CardNews';
import type { Playback } from './usePlayback';
import { ForgeSparks } from '../cards/ForgeSparks';

interface CardAffairsProps {
  playback: Playback<DuelView>;
  onChoose: (cardId: number) => void;
}

/** What effects do to the piles in a duel or a showdown. A choice opens once all before it has shown. */
export function CardAffairs({ playback, onChoose }: CardAffairsProps): ReactElement {
  const { queue, view, impacts } = playback;
  // A card that is retained is seen to stay.
  const items = impacts.flatMap(({ id, events }) =>
    events.flatMap((event, index) =>
      event.type === 'cardNews' && event.news !== 'retained'
        ? { key: `${id}:${index}`, event }
        : [],
    ),
  );
  const sparks = impacts.flatMap(({ id, events }) =>
    events.flatMap((event, index) =>
      event.type === 'cardTempered' ? { key: `${id}:${index}`, event } : [],
    ),
  );
  return (
    <>
      <ForgeSparks
        items={sparks}
        className="top-1/4 left-5 compact:top-1 compact:left-32 compact:grid-flow-col compact:items-start"
      />
      <CardNews items={items} className="top-24 left-1/2 -translate-x-1/2 compact:top-11" />
      {queue.length === 0 && view.choice && !view.result && (
        <CardChoiceDialog choice={view.choice} onChoose={onChoose} />
      )}
    </>
  );
}
