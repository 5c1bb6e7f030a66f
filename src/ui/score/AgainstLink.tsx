import clsx from 'clsx';
import type { ReactElement } from 'react';
import { isEndless, type FinishedRun } from '../../rules/hall/finishedRun';
import { scoreOf } from '../../rules/hall/score';
import { scoreToBeatOn } from '../../save/scoresToBeat';
import type { GameStorage } from '../../save/storage';
import { useCatalogue } from '../kit/catalogue';
import { useStorage, useText } from '../kit/services';

function targetOf(storage: GameStorage, finished: FinishedRun): number | null {
  if (finished.mode === 'frontier' || isEndless(finished)) return null;
  const { seed, origin } = finished.mode === 'trials' ? finished.run : finished.run.run_state;
  if (origin === 'daily') return scoreToBeatOn(storage, { kind: 'daily', seed });
  return origin === 'link' ? scoreToBeatOn(storage, { kind: finished.mode, seed }) : null;
}

/** How a run did against the score of the link that it set out from, if that had one. */
export function AgainstLink({ finished }: { finished: FinishedRun }): ReactElement | null {
  const catalogue = useCatalogue();
  const { t } = useText();
  const target = targetOf(useStorage(), finished);
  if (target === null) return null;
  const lead = scoreOf(catalogue, finished).total - target;
  const unlessLevel = lead > 0 ? 'ahead' : 'behind';
  const standing = lead === 0 ? 'level' : unlessLevel;
  return (
    <p
      className={clsx(
        'text-[15px] leading-4 compact:text-xs',
        lead > 0 ? 'text-gain' : 'text-loss',
      )}
    >
      {t(`score.against.${standing}`, { target, gap: Math.abs(lead) })}
    </p>
  );
}
