import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { Drawing } from '../../art/kit/drawing';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';

interface SheetProps {
  title: string;
  icon: Drawing;
  className?: string;
  children: ReactNode;
}

/** The paper that one chart is drawn on. */
export function Sheet({ title, icon, className, children }: SheetProps): ReactElement {
  return (
    <Panel
      surface="paper"
      role="group"
      aria-label={title}
      className={clsx(
        'flex min-w-0 flex-col gap-1.5 px-4 pt-2 pb-3 compact:gap-0.5 compact:px-2.5 compact:pt-1 compact:pb-2 compact:text-[13px]',
        className,
      )}
    >
      <h2 className="flex items-center gap-2 text-xl text-ink compact:text-[15px]">
        <Art drawing={icon} size={useFrame().isCompact ? 18 : 26} />
        {title}
      </h2>
      {children}
    </Panel>
  );
}

export function Blank({ children }: { children: string }): ReactElement {
  return <p className="m-auto text-lg text-faded compact:text-sm">{children}</p>;
}
