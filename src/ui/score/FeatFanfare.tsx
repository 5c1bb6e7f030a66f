import { useEffect, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { featShield } from '../../art/hall/keepsakes';
import { playSound } from '../../audio/sound';
import type { FeatDef } from '../../rules/hall/definitions';
import { isAnnounced, markAnnounced } from '../../save/hall/arrivals';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useStorage, useText } from '../kit/services';

const SHOWN_MS = 4500;
const MOST_SHIELDS = 3;

interface FeatFanfareProps {
  runId: string;
  feats: readonly FeatDef[];
}

/** Announces a run's new feats together and once, in one line under the score that opens them. */
export function FeatFanfare({ runId, feats }: FeatFanfareProps): ReactElement | null {
  const { t, name } = useText();
  const storage = useStorage();
  const { element, isCompact } = useFrame();
  const [isShown, setShown] = useState(() => feats.length > 0 && !isAnnounced(storage, runId));
  useEffect(() => {
    if (!isShown) return;
    markAnnounced(storage, runId);
    playSound('dareWon');
    const timer = setTimeout(setShown, SHOWN_MS, false);
    return () => clearTimeout(timer);
  }, [isShown, storage, runId]);
  if (!isShown || !element) return null;
  const only = feats.length === 1 ? feats[0] : undefined;
  return createPortal(
    <div
      data-floats
      aria-live="polite"
      className="paper pointer-events-none absolute top-16 right-3 z-20 flex animate-pop items-center gap-1.5 px-2.5 pt-0.5 pb-1.5 text-lg whitespace-nowrap text-loss compact:top-11 compact:right-1.5 compact:gap-1 compact:px-1.5 compact:pt-0 compact:pb-1 compact:text-xs"
    >
      <span className="flex">
        {feats.slice(0, MOST_SHIELDS).map(({ id }) => (
          <Art key={id} drawing={featShield(id, true)} size={isCompact ? 18 : 30} />
        ))}
      </span>
      {only
        ? t('score.featEarned', { feat: name('hallFeat', only.id) })
        : t('score.newFeats', { count: feats.length })}
    </div>,
    element,
  );
}
