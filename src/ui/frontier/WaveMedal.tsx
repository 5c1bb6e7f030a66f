import clsx from 'clsx';
import type { ReactElement } from 'react';

interface WaveMedalProps {
  wave: number;
  caption: string;
  className?: string;
}

/** A count of endless waves, where a stage has its stars. */
export function WaveMedal({ wave, caption, className }: WaveMedalProps): ReactElement {
  return (
    <p
      className={clsx(
        'grid flex-none justify-items-center gap-0.5 text-center text-lg/5 compact:text-xs/3.5',
        className,
      )}
    >
      <span className="ink glossy grid size-18 place-content-center rounded-full border-3 border-ink bg-[#c9362c] text-4xl text-gold compact:size-10 compact:border-2 compact:text-lg">
        {wave}
      </span>
      {caption}
    </p>
  );
}
