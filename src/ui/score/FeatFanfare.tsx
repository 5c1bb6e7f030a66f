import { useEffect, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { featShield } from '../../art/hall/keepsakes';
import { playSound } from '../../audio/sound';
import type { FeatDef } from '../../rules/hall/definitions';
import { isAnnounced, markAnnounced } from '../../save/hall/arrivals';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useStorage, useText } from '../kit/services';
import { FeatCard } from './FeatCard';

const SHOWN_MS = 4500;

interface FeatFanfareProps {
  runId: string;
  feats: readonly FeatDef[];
}

function Shields({ feats }: Pick<FeatFanfareProps, 'feats'>): ReactElement {
  const { t } = useText();
  const { isCompact } = useFrame();
  return (
    <>
      <div className="flex flex-wrap justify-center py-1">
        {feats.map(({ id }) => (
          <Art key={id} drawing={featShield(id, true)} size={isCompact ? 28 : 44} />
        ))}
      </div>
      <p className="text-center text-[15px] compact:text-xs">{t('score.seeFeats')}</p>
    </>
  );
}

/** Announces a run's new feats together and once, at the foot of the screen, clear of its headline. */
export function FeatFanfare({ runId, feats }: FeatFanfareProps): ReactElement | null {
  const { t } = useText();
  const storage = useStorage();
  const { element } = useFrame();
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
      className="paper pointer-events-none absolute right-4 bottom-23 z-20 w-88 animate-pop px-3 pt-1.5 pb-3.5 compact:right-2 compact:bottom-17 compact:w-62 compact:px-2 compact:pb-2.5"
    >
      <p className="text-center text-loss compact:text-xs">
        {only ? t('score.featEarned') : t('score.newFeats', { count: feats.length })}
      </p>
      {only ? <FeatCard feat={only} isEarned /> : <Shields feats={feats} />}
    </div>,
    element,
  );
}
