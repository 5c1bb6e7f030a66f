import { createContext, use } from 'react';
import type { HeroLook } from '../../art/heroes/heroFigure';

/** The heroes who hold the cards on a screen. A card that is given no owner shows the first of its class. */
export const HoldersContext = createContext<readonly HeroLook[]>([]);

export function useHolder(classId: string | undefined): HeroLook | undefined {
  return use(HoldersContext).find(({ class_id }) => class_id === classId);
}
