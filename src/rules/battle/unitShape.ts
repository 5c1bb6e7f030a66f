import type { Unit } from './units';

type FieldOf<Kind> = Kind extends Unit ? keyof Kind : never;

// prettier-ignore
function blankUnit(): Record<FieldOf<Unit>, undefined> {
  const _ = undefined;
  return {
    kind: _, id: _, side: _, x: _, y: _, previousX: _, previousY: _, facing: _,
    hp: _, maxHp: _, block: _, statuses: _, freshStatuses: _, appliers: _,
    powers: _, counters: _, buffs: _, holdings: _, modifiers: _, targetId: _,
    nextAttackAt: _, attackedAt: _, hurtAt: _, diedAt: _, stunnedUntil: _, fractions: _,
    // Enemies
    defId: _, waveIndex: _, lane: _, summoned: _, parentDefId: _, mutations: _, spawnedAt: _, offset: _,
    state: _, blockerId: _, travelled: _, toGoal: _, visitedDetourId: _, castingUntil: _,
    phase: _, brokenPowers: _, rageSeconds: _, reachedBase: _, speed: _, attackRange: _, detectRange: _,
    // Heroes and soldiers
    hero: _, home: _, stats: _, path: _, heldId: _, stance: _, towerId: _, leavesAt: _, post: _,
    // Towers and blockades
    slot: _, spent: _, abilities: _, priority: _, rally: _, tiles: _, ticksLeft: _,
  };
}

/**
 * A copy that also has every other kind's fields, unset. Engines then see one layout for all units,
 * and the helpers that they share stay fast. JSON, and so a hash, leaves unset fields out.
 */
export function inCommonShape<Kind extends Unit>(unit: Kind): Kind {
  return Object.assign(blankUnit(), unit);
}
