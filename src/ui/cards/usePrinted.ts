import { createContext, use } from 'react';
import { printedIn } from '../../play/printed';
import type { Printed } from '../../scene/printed';
import { useCatalogue } from '../kit/catalogue';
import { HostNameContext } from './hostName';

/** A replay of earlier rules shows its cards and relics as they were then. */
export const PrintedContext = createContext<Printed | null>(null);

export function usePrinted(): Printed {
  const catalogue = useCatalogue();
  const hostName = use(HostNameContext);
  return use(PrintedContext) ?? printedIn(catalogue, hostName);
}
