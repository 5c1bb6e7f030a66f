import type { ReactElement, ReactNode } from 'react';
import { roadReader } from '../../../rules/expedition/roadReader';
import type { Expedition, RunHero } from '../../../rules/expedition/state';
import { BearerContext } from '../../heroes/bearer';
import { useCatalogue } from '../../kit/catalogue';

interface AsBorneByProps {
  run: Expedition;
  hero: RunHero;
  children: ReactNode;
}

/** The traits inside show the figures that this hero would give them in the field. */
export function AsBorneBy({ run, hero, children }: AsBorneByProps): ReactElement {
  const reader = roadReader(useCatalogue(), run, hero.hero_id);
  return <BearerContext value={reader}>{children}</BearerContext>;
}
