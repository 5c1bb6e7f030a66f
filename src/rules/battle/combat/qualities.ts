import { clamp } from '../../core/geometry';
import { lookup } from '../../core/table';
import { NO_ARMOUR, type Armour } from '../../effects/damage';
import type { Modifiers } from '../../effects/modifiers';
import type { Battle } from '../battle';
import type { EnemyDef } from '../definitions';
import { isFixture, type Enemy, type Unit } from '../units';

/** Buffs cannot make a unit immune to a kind of damage. */
const MOST_ARMOUR = 90;

export function defOf({ catalogue }: Battle, enemy: Enemy): EnemyDef {
  return lookup(catalogue.enemies, enemy.defId);
}

/** What an enemy leaves when it dies. One that hatched leaves no second egg, so every wave ends. */
export function offspringOf(battle: Battle, enemy: Enemy): EnemyDef['spawnsOnDeath'] {
  const { spawnsOnDeath } = defOf(battle, enemy);
  return spawnsOnDeath?.enemyId === enemy.parentDefId ? null : spawnsOnDeath;
}

export function isBoss(battle: Battle, unit: Unit): boolean {
  return unit.kind === 'enemy' && defOf(battle, unit).boss;
}

export function resistsForcedMovement(battle: Battle, enemy: Enemy): boolean {
  const { boss, elite } = defOf(battle, enemy);
  return boss || elite || enemy.rageSeconds > 0 || isFixture(enemy);
}

export function resistsInstantKill(def: EnemyDef): boolean {
  return def.boss || def.elite || def.instantKillImmune;
}

export function isStunned({ state }: Battle, unit: Unit): boolean {
  const isRaging = unit.kind === 'enemy' && unit.rageSeconds > 0;
  return state.tick < unit.stunnedUntil && !isRaging;
}

/** Artillery and soldiers cannot touch fliers, with their weapons or their abilities. */
export function canReach(battle: Battle, source: Unit, enemy: Enemy): boolean {
  if (source.kind !== 'soldier' && source.kind !== 'tower') return true;
  const weapon = source.kind === 'tower' && lookup(battle.catalogue.towers, source.defId).weapon;
  return (weapon && weapon.hitsAir) || !defOf(battle, enemy).flying;
}

export function armourUnder(own: Armour, modifiers: Modifiers): Armour {
  return {
    armour: clamp(own.armour + (modifiers.armour ?? 0), 0, MOST_ARMOUR),
    magicArmour: clamp(own.magicArmour + (modifiers.magicArmour ?? 0), 0, MOST_ARMOUR),
  };
}

export function armourOf(battle: Battle, unit: Unit): Armour {
  switch (unit.kind) {
    case 'hero':
      return unit.stats;
    case 'enemy':
      return armourUnder(defOf(battle, unit), unit.modifiers);
    case 'soldier':
      return armourUnder(lookup(battle.catalogue.soldiers, unit.defId), unit.modifiers);
    default:
      return NO_ARMOUR;
  }
}
