import { fromPixels, isWithin } from '../../core/geometry';
import { isAlive } from '../../effects/combatant';
import { dismiss, livingUnit, type Battle } from '../battle';
import { ticksOf } from '../clock';
import { isStunned } from '../combat/qualities';
import { attackIfReady } from '../combat/shots';
import { face, isFixture, type Enemy, type Unit } from '../units';

/** How long the dead lie on the field. What they set off as they died has this long to land. */
export const CORPSE_TICKS = ticksOf(2);

function fightBlocker(battle: Battle, enemy: Enemy, blocker: Unit): void {
  const reach = fromPixels(battle.catalogue.battleTuning.heroLockReach);
  enemy.targetId = blocker.id;
  face(enemy, blocker);
  if (isWithin(enemy, blocker, Math.max(reach, enemy.attackRange))) {
    attackIfReady(battle, enemy, blocker);
  }
}

export function updateEnemies(battle: Battle): void {
  const { state, route } = battle;
  for (const enemy of state.enemies) {
    if (!isAlive(enemy) || isStunned(battle, enemy) || state.tick < enemy.castingUntil) continue;
    if (isFixture(enemy)) continue;
    const blocker = livingUnit(battle, enemy.blockerId);
    if (blocker) fightBlocker(battle, enemy, blocker);
    else route.act(battle, enemy);
  }
  route.tidy?.(battle);
  const hasFaded = (enemy: Enemy): boolean =>
    !isAlive(enemy) && state.tick - enemy.diedAt >= CORPSE_TICKS;
  state.enemies = dismiss(battle, state.enemies, hasFaded);
}
