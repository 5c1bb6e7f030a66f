import type { ReactElement } from 'react';
import type { SceneFoe } from '../../scene/duel';
import { useText } from '../kit/services';

/** Says why the hand's figures have shrunk, against an enemy that loses only so much in a turn. */
export function CapNote({ foe }: { foe: SceneFoe | undefined }): ReactElement | null {
  const { t } = useText();
  const cap = foe?.tricks?.find(({ kind }) => kind === 'composure');
  if (cap?.figure === undefined) return null;
  return (
    <p className="paper pointer-events-none absolute top-[calc(var(--hand-top)-14px)] left-[32%] w-[24%] -translate-y-full px-3 pt-1 pb-2 text-center text-base leading-5 compact:left-[26%] compact:px-1.5 compact:py-0.5 compact:text-xs compact:leading-3.5 compact:shadow-none">
      <span className="text-loss">{t('trick.composure.title')}</span>{' '}
      {cap.figure === 0
        ? t('trick.composure.spent')
        : t('trick.composure.left', { hp: cap.figure })}
    </p>
  );
}
