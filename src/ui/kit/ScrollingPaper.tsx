import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { Panel } from './Panel';

interface ScrollingPaperProps {
  /** For what scrolls. */
  className?: string;
  children: ReactNode;
}

/** Paper that gives way in a `Board`. Its words scroll inside its edges, by keys too. */
export function ScrollingPaper({ className, children }: ScrollingPaperProps): ReactElement {
  return (
    <Panel surface="paper" className="flex min-h-0 flex-col p-1 pb-2">
      <div
        tabIndex={0}
        className={clsx('scrolls rounded px-5 py-3 compact:px-2.5 compact:py-1', className)}
      >
        {children}
      </div>
    </Panel>
  );
}
