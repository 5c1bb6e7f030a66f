import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { heroFigure, type HeroLook } from '../../art/heroes/heroFigure';
import { Puppet } from '../kit/Puppet';

interface HeroPlinthProps {
  look: HeroLook;
  /** Lit in gold, as when it is chosen. */
  isLit?: boolean;
  scale?: number;
  className?: string;
}

/** A hero at full length in front of a sunburst. */
export function HeroPlinth({
  look,
  isLit = false,
  scale = 2.7,
  className,
}: HeroPlinthProps): ReactElement {
  return (
    <span
      className={clsx('rays relative block overflow-hidden', className)}
      style={{ '--rays': isLit ? '#e8a21f' : '#3f86c4' } as CSSProperties}
    >
      <span className="absolute bottom-[min(20px,10%)] left-[47%]">
        <Puppet figure={heroFigure(look)} scale={scale} />
      </span>
    </span>
  );
}
