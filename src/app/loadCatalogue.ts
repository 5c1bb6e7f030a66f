import type { Catalogue } from '../rules/catalogue';

export async function loadCatalogue(): Promise<Catalogue> {
  return (await import('../content/catalogue')).CATALOGUE;
}
