import type { Battle } from '../../rules/battle/battle';
import { skillOf } from '../../rules/battle/skills';
import { lookup } from '../../rules/core/table';
import type { SceneCast } from '../../scene/field';

/** Every value under a key, however deep it lies among triggers and effects. */
export function mentions(data: unknown, key: 'enemyId' | 'soldierId'): string[] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([name, value]) =>
    name === key ? [String(value)] : mentions(value, key),
  );
}

/** The enemies of the waves, and all that those can summon or leave behind. */
function enemiesOf({ setup, catalogue }: Battle): SceneCast['enemies'] {
  const ids = new Set(mentions(setup.endless ?? setup.waves, 'enemyId'));
  for (const id of ids) {
    for (const other of mentions(lookup(catalogue.enemies, id), 'enemyId')) ids.add(other);
  }
  return [...ids].map((id) => ({ id, phases: lookup(catalogue.enemies, id).phases.length }));
}

export function castOf(battle: Battle): SceneCast {
  const { setup } = battle;
  const skills = setup.skills.map(({ skillId }) => skillOf(battle, skillId));
  return {
    enemies: enemiesOf(battle),
    soldierIds: mentions([skills, setup.boons], 'soldierId'),
    mutationIds: setup.endless?.mutations ?? setup.waves.flatMap((wave) => wave.mutations),
  };
}
