import { createContext, use } from 'react';
import { printedIn } from '../../play/printed';
import type { Printed } from '../../scene/printed';
import { useCatalogue } from '../kit/catalogue';

/** A replay of earlier rules shows its cards and relics as they were then. */
export const PrintedContext = createContext<Printed | null>(null);

export function usePrinted(): Printed {
  const catalogue = useCatalogue();
  return use(PrintedContext) ?? printedIn(catalogue);
}
