import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { Legend } from '../../../rules/expedition/legends/legend';
import type { RunHero } from '../../../rules/expedition/state';
import { RenownMarks } from '../../heroes/RenownMarks';
import { useFrame } from '../../kit/frame';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { endingOf } from '../../run/legendWording';

interface LegendNoteProps {
  legend: Legend;
  /** The legend as it would join. */
  hero: RunHero;
  /** Of the other candidates. */
  usualLevel: number;
  className?: string;
}

/** Recalls how a candidate's last road ended, and shows what it brings and at what price. */
export function LegendNote({ legend, hero, usualLevel, className }: LegendNoteProps): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  const behind = usualLevel - hero.level;
  return (
    <Panel
      surface="paper"
      className={clsx(
        'flex items-center gap-3 px-4 pt-1 pb-2 text-[17px] leading-5 compact:flex-col compact:gap-0.5 compact:px-2 compact:text-xs compact:leading-3.5',
        className,
      )}
    >
      <p className="min-w-0 flex-1 wrap-anywhere compact:flex-none">
        <span className="text-[#5b2a9a]">{endingOf(text, legend)}</span>{' '}
        {text.t(legend.ending.defeat ? 'legend.recruit.fallen' : 'legend.recruit.victor')}{' '}
        {behind > 0 && (
          <span className="text-loss">{text.t('legend.recruit.rusty', { count: behind })}</span>
        )}
      </p>
      <RenownMarks hero={hero} host="field" size={isCompact ? 28 : 40} className="flex-none" />
    </Panel>
  );
}
