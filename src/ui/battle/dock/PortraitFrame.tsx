import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { FitText } from '../../kit/FitText';
import { useFrame, type Size } from '../../kit/frame';

const PICTURES = { roomy: { width: 158, height: 94 }, compact: { width: 96, height: 44 } };

export function usePortraitSize(): Size {
  return useFrame().isCompact ? PICTURES.compact : PICTURES.roomy;
}

interface PortraitFrameProps {
  title: string;
  subtitle: string;
  hostile?: boolean;
  /** The unit's HP bar. */
  gauge: ReactNode;
  /** The picture, of `usePortraitSize`, and whatever lies over it. */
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
    <div className="flex w-41 flex-none flex-col gap-0.5 compact:w-25 compact:gap-0">
      <div
        className={clsx(
          'framed flex min-h-0 flex-1 flex-col compact:border-2',
          hostile && '[--rim:#e8483a]',
        )}
      >
        <div
          className={clsx(
            'rays relative min-h-0 flex-1 rounded-none border-0',
            hostile && '[--rays:#8f4a4a]',
          )}
        >
          {children}
          <span className="ink absolute top-1.5 left-2 text-sm leading-none compact:sr-only">
            {subtitle}
          </span>
        </div>
        <h2 className="relative h-6.5 bg-ink px-1.5 text-center leading-5.5 compact:h-4.5 compact:px-1 compact:text-xs compact:leading-3">
          <FitText>{title}</FitText>
        </h2>
      </div>
      {gauge}
    </div>
  );
}
