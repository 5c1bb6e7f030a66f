import type { GameContent } from '../flow/mode';
import { loadCatalogue } from './loadCatalogue';

export async function loadContent(): Promise<GameContent> {
  const [catalogue, { RULES_HASH }] = await Promise.all([
    loadCatalogue(),
    import('../content/rulesHash'),
  ]);
  return { catalogue, rulesHash: RULES_HASH };
}
