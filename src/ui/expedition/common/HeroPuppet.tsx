import type { ReactElement } from 'react';
import { heroFigure } from '../../../art/heroes/heroFigure';
import type { Hero } from '../../../rules/heroes/definitions';
import { Puppet } from '../../kit/Puppet';

/** A hero who stands, or lies where it fell, on its parent's top left corner. */
export function HeroPuppet({ hero, scale }: { hero: Hero; scale: number }): ReactElement {
  const animation = hero.is_dead ? 'death' : 'idle';
  return <Puppet figure={heroFigure(hero)} scale={scale} animation={animation} />;
}
