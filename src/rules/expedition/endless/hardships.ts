import type { WaveDef } from '../../battle/definitions';
import type { Power } from '../../effects/combatant';
import type { ExpeditionCatalogue } from '../definitions';
import type { Expedition } from '../state';
import { hardshipsOf } from './chapters';

/** The hardships that the party holds as it does its relics. */
export function hardshipPowers(catalogue: ExpeditionCatalogue, expedition: Expedition): Power[] {
  return hardshipsOf(catalogue, expedition).flatMap(({ hardship: { id, perks } }): Power[] =>
    perks ? [{ origin: { kind: 'hardship', id }, perks }] : [],
  );
}

/** Each wave with the mutations that hardships have made lasting, besides its own. */
export function withLastingMutations(
  catalogue: ExpeditionCatalogue,
  expedition: Expedition,
  waves: readonly WaveDef[],
): readonly WaveDef[] {
  const lasting = hardshipsOf(catalogue, expedition).flatMap(
    ({ hardship }) => hardship.mutation ?? [],
  );
  if (lasting.length === 0) return waves;
  return waves.map((wave) => ({
    ...wave,
    mutations: [...new Set([...wave.mutations, ...lasting])],
  }));
}
