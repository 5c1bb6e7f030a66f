import { useEffect, useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';

const LIFE_MS = 900;
/** Between things that land on one fighter together. */
export const STAGGER_MS = 130;

/** Removed by a timer rather than faded by its animation, so it is still seen under reduced motion. */
export function Fleeting({
  delay = 0,
  lifeMs = LIFE_MS,
  style,
  children,
}: {
  delay?: number;
  lifeMs?: number;
  style: CSSProperties;
  children: ReactNode;
}): ReactElement | null {
  const [isGone, setGone] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setGone, delay + lifeMs, true);
    return () => clearTimeout(timer);
  }, [delay, lifeMs]);
  if (isGone) return null;
  return (
    <span
      data-floats
      className="pointer-events-none absolute z-10 grid size-0 place-content-center place-items-center *:[grid-area:1/1]"
      style={{ ...style, '--delay': `${delay}ms` } as CSSProperties}
    >
      {children}
    </span>
  );
}
