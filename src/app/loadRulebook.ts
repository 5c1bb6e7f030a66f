import type { Rulebook } from '../replay/rulebook';
import { loadContent } from './loadContent';

export async function loadRulebook(): Promise<Rulebook> {
  const [{ catalogue, rulesHash }, { liveRulebook }] = await Promise.all([
    loadContent(),
    import('../play/replay/liveRulebook'),
  ]);
  return liveRulebook(catalogue, rulesHash);
}
