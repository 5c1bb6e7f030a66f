import clsx from 'clsx';
import type { ReactElement } from 'react';
import { isVisible, type Format } from './formats';

/** The game's font has no triangles, so the character is kept for readers and a shape is drawn. */
export function Triangle({ up }: { up: boolean }): ReactElement {
  return (
    <span
      className={clsx(
        'relative mx-px inline-block h-[0.62em] w-[0.68em] overflow-hidden bg-current',
        up
          ? '[clip-path:polygon(50%_0,100%_100%,0_100%)]'
          : '[clip-path:polygon(0_0,100%_0,50%_100%)]',
      )}
    >
      <span className="sr-only">{up ? '▲' : '▼'}</span>
    </span>
  );
}

/** `3▲` in green or `3▼` in red. For a figure that is better when lower, `isGain` sets the colour. */
export function Difference({
  by,
  children,
  isGain = by > 0,
}: {
  by: number;
  /** Its size, as it is written. */
  children: string;
  isGain?: boolean;
}): ReactElement {
  return (
    <span className={isGain ? 'text-gain' : 'text-loss'}>
      {children}
      <Triangle up={by > 0} />
    </span>
  );
}

/** `(3▲)` after a figure on paper, or nothing when it has not changed. */
export function Change({ by, format }: { by: number; format: Format }): ReactElement | null {
  if (!isVisible(by, format)) return null;
  return (
    <span className={by > 0 ? 'text-gain' : 'text-loss'}>
      ({format(Math.abs(by))}
      <Triangle up={by > 0} />)
    </span>
  );
}
