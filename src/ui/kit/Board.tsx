import clsx from 'clsx';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { Banner } from './Banner';
import { Panel } from './Panel';

/** Fills the frame, and centres a `Board` with room for its ribbon. */
export const ROUND_BOARD =
  'absolute inset-0 flex items-center justify-center px-5 pt-11 pb-3 compact:px-2 compact:pt-6 compact:pb-1.5';

interface BoardProps extends Omit<ComponentProps<'div'>, 'title'> {
  title: ReactNode;
  bannerWidth?: number;
  bannerColour?: string;
  /** A button that sits on its frame. */
  corner?: ReactNode;
}

/**
 * A titled wooden panel that never outgrows the frame. Its children form a column: one that
 * `scrolls` gives way when room is short, or else the whole column scrolls.
 */
export function Board({
  title,
  bannerWidth = 300,
  bannerColour,
  corner,
  className,
  children,
  ...rest
}: BoardProps): ReactElement {
  return (
    <Panel
      className={clsx(
        'flex max-h-full max-w-full flex-col px-6 pt-12 pb-6 compact:px-3 compact:pt-7 compact:pb-3',
        className,
      )}
      {...rest}
    >
      <Banner
        width={bannerWidth}
        colour={bannerColour}
        className="absolute -top-9 left-1/2 -translate-x-1/2 compact:-top-6"
      >
        {title}
      </Banner>
      <div className="-m-3 flex flex-col scrolls p-3 *:not-[.scrolls]:not-[.min-h-0]:shrink-0 compact:-m-1 compact:p-1">
        {children}
      </div>
      {corner}
    </Panel>
  );
}
