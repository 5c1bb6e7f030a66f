import clsx from 'clsx';
import type { ReactElement } from 'react';
import type { HeroLook } from '../../art/heroes/heroFigure';
import { useSize } from '../kit/useSize';
import { HeroPlinth } from './HeroPlinth';

/** The room that a hero takes at a scale of 1, with its weapon and the ground under it. */
const HERO_ROOM = { width: 64, height: 72 };

interface FittedPlinthProps {
  look: HeroLook;
  isLit: boolean;
  className?: string;
}

/** A plinth whose hero is as large as its room allows. */
export function FittedPlinth({ look, isLit, className }: FittedPlinthProps): ReactElement {
  const [ref, size] = useSize();
  const { width, height } = size ?? HERO_ROOM;
  const scale = Math.min(width / HERO_ROOM.width, height / HERO_ROOM.height);
  return (
    <span ref={ref} className={clsx('grid', className)}>
      <HeroPlinth look={look} isLit={isLit} scale={scale} />
    </span>
  );
}
