import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import type { Drawing } from '../../art/kit/drawing';
import { Art } from '../kit/Art';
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
      className={clsx('flex min-h-0 min-w-0 flex-col gap-1.5 px-4 pt-2 pb-3', className)}
    >
      <h2 className="flex items-center gap-2 text-xl text-ink">
        <Art drawing={icon} size={26} />
        {title}
      </h2>
      {children}
    </Panel>
  );
}

export function Blank({ children }: { children: string }): ReactElement {
  return <p className="m-auto text-lg text-faded">{children}</p>;
}
