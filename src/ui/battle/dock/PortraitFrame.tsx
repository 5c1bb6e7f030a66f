import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { FitText } from '../../kit/FitText';

interface PortraitFrameProps {
  title: string;
  subtitle: string;
  hostile?: boolean;
  /** The unit's HP bar. */
  gauge: ReactNode;
  /** The picture, 158×94, and whatever lies over it. */
  children: ReactNode;
}

/** The first column of the panel: who is selected. */
export function PortraitFrame({
  title,
  subtitle,
  hostile = false,
  gauge,
  children,
}: PortraitFrameProps): ReactElement {
  return (
    <div className="flex w-41 flex-none flex-col gap-0.5">
      <div className={clsx('framed flex h-30.5 flex-col', hostile && '[--rim:#e8483a]')}>
        <div
          className={clsx(
            'rays relative min-h-0 flex-1 rounded-none border-0',
            hostile && '[--rays:#8f4a4a]',
          )}
        >
          {children}
          <span className="ink absolute top-1.5 left-2 text-[13px] leading-none">{subtitle}</span>
        </div>
        <h2 className="relative h-6.5 bg-ink px-1.5 text-center leading-5.5">
          <FitText>{title}</FitText>
        </h2>
      </div>
      {gauge}
    </div>
  );
}
