import type { ReactElement } from 'react';
import { Card } from '../cards/Card';
import type { Playback } from './usePlayback';

/** The card whose beat is being shown, on its way from the hand. */
export function PlayedCard({ playback }: { playback: Playback }): ReactElement | null {
  const cue = playback.queue[0]?.cue;
  if (cue?.type !== 'cardPlayed') return null;
  return (
    <div key={cue.card.id} aria-hidden data-floats className="duel-played">
      <Card card={cue.card} size="hand" glowing />
    </div>
  );
}
