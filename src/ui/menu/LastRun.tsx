import clsx from 'clsx';
import type { ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { verdictOf } from '../../rules/hall/verdict';
import { readArrivals } from '../../save/hall/arrivals';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { useFrame } from '../kit/frame';
import { useStorage, useText } from '../kit/services';
import { useShowcase } from '../kit/showcase';

/** How the last run ended, and the best of its kind. It leads to the Hall. */
export function LastRun({ onClick }: { onClick: () => void }): ReactElement | null {
  const { t, phrase } = useText();
  const { isCompact } = useFrame();
  const { last, best } = useShowcase();
  // Until the history has taken in the run that has just ended, `last` is the one before it.
  const arriving = readArrivals(useStorage()).waiting.at(-1);
  if (!last || (arriving && arriving.id !== last.id)) return null;
  const { mode, won, reach, score, was_best } = last;
  const road = last.board === 'daily' || last.board === 'endless' ? last.board : mode;
  const board = t(`menu.lastRun.board.${road}`);
  const usualLine = best > 0 ? 'score' : 'noBest';
  return (
    <Pressable
      data-last-run
      onClick={() => onClick()}
      className="paper m-2 flex flex-none items-center gap-3 px-3 pt-2 pb-3 text-left compact:m-1 compact:gap-1.5 compact:px-2 compact:pt-1 compact:pb-2"
    >
      <Art drawing={won ? ICONS.star : ICONS.flag} size={isCompact ? 26 : 42} />
      <span className="grid text-[15px]/5 compact:text-xs/3.5">
        <span className={clsx('text-lg/6 compact:text-sm/4', won ? 'text-gain' : 'text-ink')}>
          {phrase({ key: `menu.lastRun.${mode}.${verdictOf(last)}`, values: { count: reach } })}
        </span>
        {t(`menu.lastRun.${was_best ? 'newBest' : usualLine}`, { board, score, best })}
      </span>
    </Pressable>
  );
}
