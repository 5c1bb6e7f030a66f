import type { ReactElement } from 'react';
import { Banner } from '../../kit/Banner';
import { useFrame } from '../../kit/frame';

/** In a narrower frame the full ribbon does not fit between the party's gold and its heroes. */
const FULL_RIBBON_FROM = 760;

/** The heading of a `Page`. On a small phone a long one takes two lines. */
export function RunBanner({
  colour,
  children,
}: {
  colour?: string;
  children: string;
}): ReactElement {
  const isNarrow = useFrame().width < FULL_RIBBON_FROM;
  return (
    <Banner width={isNarrow ? 300 : 440} colour={colour} className="relative compact:-mb-2">
      {isNarrow ? (
        <span className="max-w-44 text-center text-[15px] leading-4 text-balance whitespace-normal">
          {children}
        </span>
      ) : (
        children
      )}
    </Banner>
  );
}
