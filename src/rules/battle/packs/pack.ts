import type { Modifiers } from '../../effects/modifiers';
import type { SpawnEntry } from '../definitions';
import type { MarchTuning, PackDef, PackPlace } from './definitions';

export function membersOf({ ranks }: PackDef): string[] {
  return ranks.flatMap(({ enemyIds }) => enemyIds);
}

/** By the id of the enemy that has it. */
export function drillsOf({ ranks }: PackDef): Map<string, Modifiers> {
  return new Map(
    ranks.flatMap(({ enemyIds, drill }) =>
      drill ? enemyIds.map((id) => [id, drill] as const) : [],
    ),
  );
}

/** A drilled pack outranges the heroes or walks past them, so it has to be answered. */
export function isDrilled(pack: PackDef): boolean {
  return drillsOf(pack).size > 0;
}

/** A pack as part of a wave. Each rank leaves the portal as the one before has run clear. */
export function entriesOfPack(
  { rankGap, runSpeed }: MarchTuning,
  pack: PackDef,
  { serial, lane, delay }: Pick<SpawnEntry, 'lane' | 'delay'> & Pick<PackPlace, 'serial'>,
): SpawnEntry[] {
  return pack.ranks.flatMap(({ enemyIds }, rank) =>
    enemyIds.map((enemyId, file) => ({
      enemyId,
      count: 1,
      interval: 0,
      delay: delay + Math.round((10 * rank * rankGap) / runSpeed) / 10,
      lane,
      place: { packId: pack.id, serial, rank, file },
    })),
  );
}
