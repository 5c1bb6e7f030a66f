import clsx from 'clsx';
import type { PointerEvent, ReactElement, ReactNode } from 'react';

/** Letters are narrowed this far before they are also made lower. */
const NARROWEST = 0.8;
/** They are squeezed no further than this. What still does not fit is cut. */
const SMALLEST = 0.62;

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

function offerWhole({ currentTarget: words }: PointerEvent<HTMLElement>): void {
  words.title = words.scrollWidth > words.clientWidth ? words.textContent : '';
}

interface FitTextProps {
  className?: string;
  children: ReactNode;
}

/** One line, squeezed where it is too long for its place, and then cut. It follows `text-align`. */
export function FitText({ className, children }: FitTextProps): ReactElement {
  return (
    <span className={clsx('block overflow-x-clip contain-inline-size', className)}>
      <span
        ref={keepFitted}
        onPointerEnter={offerWhole}
        className="inline-block origin-left overflow-x-clip px-0.5 text-ellipsis whitespace-nowrap"
        style={{ maxWidth: `${100 / SMALLEST}%` }}
      >
        {children}
      </span>
    </span>
  );
}
