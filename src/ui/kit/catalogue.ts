import { createContext, use } from 'react';
import type { Catalogue } from '../../rules/catalogue';

export const CatalogueContext = createContext<Catalogue | null>(null);

export function useCatalogue(): Catalogue {
  const catalogue = use(CatalogueContext);
  if (catalogue === null) throw new Error('This component must be inside WithCatalogue');
  return catalogue;
}
