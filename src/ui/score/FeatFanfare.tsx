import { useEffect, useState, type ReactElement } from 'react';
import { playSound } from '../../audio/sound';
import type { FeatDef } from '../../rules/hall/definitions';
import { useText } from '../kit/services';
import { FeatCard } from './FeatCard';

const SHOWN_MS = 3200;

/** The runs whose feats have been announced since the page was loaded. */
const announced = new Set<string>();

interface FeatFanfareProps {
  runId: string;
  feats: readonly FeatDef[];
}

/** Shows a run's new feats one after another, under the score. */
export function FeatFanfare({ runId, feats }: FeatFanfareProps): ReactElement | null {
  const { t } = useText();
  const [turn, setTurn] = useState(() => (announced.has(runId) ? feats.length : 0));
  const feat = feats[turn];
  useEffect(() => {
    if (!feat) return;
    announced.add(runId);
    playSound('dareWon');
    const timer = setTimeout(() => setTurn((before) => before + 1), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [feat, runId]);
  if (!feat) return null;
  return (
    <div
      key={feat.id}
      data-floats
      aria-live="polite"
      className="paper pointer-events-none absolute top-full right-0 z-20 mt-2 w-88 animate-pop px-3 pt-1.5 pb-3.5 compact:mt-1 compact:w-62 compact:px-2 compact:pb-2.5"
    >
      <p className="text-center text-loss compact:text-xs">{t('score.featEarned')}</p>
      <FeatCard feat={feat} isEarned />
    </div>
  );
}
