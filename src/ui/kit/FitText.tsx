import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';

/** Letters are narrowed this far before they are also made lower. */
const NARROWEST = 0.8;

function keepFitted(words: HTMLElement): (() => void) | undefined {
  const room = words.parentElement;
  if (!room) return undefined;
  const observer = new ResizeObserver(() => {
    const share = room.clientWidth / words.offsetWidth;
    words.style.scale = share < 1 ? `${share} ${Math.min(1, share / NARROWEST)}` : '';
  });
  observer.observe(room);
  observer.observe(words);
  return () => observer.disconnect();
}

interface FitTextProps {
  className?: string;
  children: ReactNode;
}

/** One line, which is squeezed where it is too long for its place. It follows `text-align`. */
export function FitText({ className, children }: FitTextProps): ReactElement {
  return (
    <span className={clsx('block overflow-x-clip contain-inline-size', className)}>
      <span ref={keepFitted} className="inline-block origin-left px-0.5 whitespace-nowrap">
        {children}
      </span>
    </span>
  );
}
