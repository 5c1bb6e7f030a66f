import type { TermName } from '../effects/terms';
import { termsInForce } from '../run/oaths';
import type { ExpeditionCatalogue } from './definitions';
import { downedHeroes } from './party';
import type { Expedition, RunHero } from './state';

/** By how much the run's oaths and boon have changed a rule. */
export function termOnRoad(
  catalogue: ExpeditionCatalogue,
  { run_state }: Expedition,
  name: TermName,
): number {
  return termsInForce(catalogue, 'expedition', run_state)[name] ?? 0;
}

export function revivableHeroes(catalogue: ExpeditionCatalogue, expedition: Expedition): RunHero[] {
  return termOnRoad(catalogue, expedition, 'fallenStayDown') ? [] : downedHeroes(expedition);
}
