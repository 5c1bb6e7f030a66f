import type { Battle } from '../../rules/battle/battle';
import { heldGripOf } from '../../rules/battle/bosses/fight';
import { defOf } from '../../rules/battle/combat/qualities';
import type { EnemyRole } from '../../rules/battle/definitions';
import type { Enemy, HeroUnit } from '../../rules/battle/units';

const ROLE_URGENCY: Partial<Record<EnemyRole, number>> = {
  breaker: 1.6,
  support: 1.3,
  ranged: 1.2,
};
const AT_THE_WAGON = 2;
const HOLDING_A_GRIP = 3;

export function isHittingBase({ state }: Battle, enemy: Enemy): boolean {
  return enemy.state === 'attacking' && enemy.targetId === state.base.id;
}

/** How much sooner than a grunt on the march an enemy should die. */
export function urgencyOf(battle: Battle, enemy: Enemy): number {
  if (enemy.id === heldGripOf(battle)?.anchorId) return HOLDING_A_GRIP;
  const usual = ROLE_URGENCY[defOf(battle, enemy).role] ?? 1;
  return isHittingBase(battle, enemy) ? usual * AT_THE_WAGON : usual;
}

/** The damage a second that an enemy would do to a hero. */
export function menaceOf(battle: Battle, enemy: Enemy, { stats }: HeroUnit): number {
  const { damage, damageType, attacksPerSecond } = defOf(battle, enemy);
  const armour = damageType === 'magic' ? stats.magicArmour : stats.armour;
  return (damage * attacksPerSecond * battle.setup.enemyScale.damage * (100 - armour)) / 10_000;
}

export function attackersOf({ state }: Battle, hero: HeroUnit): Enemy[] {
  return state.enemies.filter((enemy) => enemy.hp > 0 && enemy.targetId === hero.id);
}
