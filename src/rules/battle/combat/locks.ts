import { isAlive } from '../../effects/combatant';
import { livingUnit, type Battle } from '../battle';
import { isFixture, type Defender, type Enemy } from '../units';
import { defOf } from './qualities';

export function canBeLocked(battle: Battle, enemy: Enemy): boolean {
  const isFree = isAlive(enemy) && enemy.blockerId === null && enemy.rageSeconds === 0;
  return isFree && !isFixture(enemy) && !defOf(battle, enemy).flying;
}

export function lock(defender: Defender, enemy: Enemy): void {
  defender.heldId = enemy.id;
  enemy.blockerId = defender.id;
  enemy.state = 'blocked';
}

/** The defender lets go of whoever it holds. */
export function releaseLock(battle: Battle, defender: Defender): void {
  const enemy = livingUnit(battle, defender.heldId);
  defender.heldId = null;
  if (enemy?.kind !== 'enemy') return;
  enemy.blockerId = null;
  enemy.state = 'moving';
}

/** The enemy gets free of whoever holds it. */
export function breakLockOn(battle: Battle, enemy: Enemy): void {
  const blocker = livingUnit(battle, enemy.blockerId);
  if (blocker?.kind === 'hero' || blocker?.kind === 'soldier') releaseLock(battle, blocker);
  enemy.blockerId = null;
}
