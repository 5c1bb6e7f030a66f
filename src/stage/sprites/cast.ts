import type { Battle } from '../../rules/battle/battle';
import type { EnemyDef } from '../../rules/battle/definitions';
import { lookup } from '../../rules/core/table';

/** Every value under a key, however deep it lies among triggers and effects. */
export function mentions(data: unknown, key: 'enemyId' | 'soldierId'): string[] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([name, value]) =>
    name === key ? [String(value)] : mentions(value, key),
  );
}

/** The enemies of the waves, and all that those can summon or leave behind. */
export function enemiesOf({ setup, catalogue }: Battle): EnemyDef[] {
  const ids = new Set(mentions(setup.waves, 'enemyId'));
  for (const id of ids) {
    for (const other of mentions(lookup(catalogue.enemies, id), 'enemyId')) ids.add(other);
  }
  return [...ids].map((id) => lookup(catalogue.enemies, id));
}
