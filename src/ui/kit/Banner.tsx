import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { ribbon } from '../../art/icons/trims';
import { Art } from './Art';
import { useFrame } from './frame';

const COMPACT_SCALE = 0.62;

interface BannerProps {
  /** Of the face. The tails add 60 on each side, and the whole is 84 high. A compact one is smaller. */
  width?: number;
  colour?: string;
  /** Replaces its usual place, the top centre. */
  className?: string;
  children: ReactNode;
}

/** A screen's heading, on a ribbon. */
export function Banner({
  width = 380,
  colour,
  className = 'absolute top-2 left-1/2 -translate-x-1/2 compact:top-1',
  children,
}: BannerProps): ReactElement {
  const drawing = colour === undefined ? ribbon(width) : ribbon(width, colour);
  return (
    <div
      className={clsx(
        'pointer-events-none grid w-max justify-items-center *:[grid-area:1/1]',
        className,
      )}
    >
      <Art drawing={drawing} scale={useFrame().isCompact ? COMPACT_SCALE : 1} />
      <h1 className="ink flex h-16 items-center text-[28px] whitespace-nowrap text-cream compact:h-10 compact:text-lg">
        {children}
      </h1>
    </div>
  );
}
