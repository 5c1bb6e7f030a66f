import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';

interface PageProps {
  /** The top row: at its start, in its middle (a `Banner` in the flow) and at its end. */
  start?: ReactNode;
  heading?: ReactNode;
  end?: ReactNode;
  /** A `BottomBar`. */
  footer?: ReactNode;
  /** For the body, which has the rest of the frame and is a size container. */
  className?: string;
  children?: ReactNode;
}

/** A whole screen as three rows. Whatever lies behind it takes the presses that miss its parts. */
export function Page({
  start,
  heading,
  end,
  footer,
  className,
  children,
}: PageProps): ReactElement {
  return (
    <div className="pointer-events-none absolute inset-0 flex flex-col">
      <div className="grid flex-none grid-cols-[1fr_auto_1fr] items-start gap-2 px-3 pt-2 *:*:pointer-events-auto compact:gap-1 compact:px-1.5 compact:pt-1">
        <div className="flex gap-2 compact:gap-1">{start}</div>
        <div>{heading}</div>
        <div className="flex justify-end gap-2 compact:gap-1">{end}</div>
      </div>
      <div
        className={clsx(
          'relative min-h-0 flex-1 [container:body/size] *:pointer-events-auto',
          className,
        )}
      >
        {children}
      </div>
      {footer && <div className="pointer-events-auto h-20 flex-none compact:h-15">{footer}</div>}
    </div>
  );
}
