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

function heldBy({ state }: Battle, defender: Defender): Enemy[] {
  return state.enemies.filter((enemy) => enemy.blockerId === defender.id && isAlive(enemy));
}

/** A defender holds one enemy, and one more for each of its `extraHolds`. */
export function canHoldAnother(battle: Battle, defender: Defender): boolean {
  const { extraHolds } = defender.modifiers;
  return extraHolds ? heldBy(battle, defender).length <= extraHolds : defender.heldId === null;
}

/** The defender lets go of whoever it holds. */
export function releaseLock(battle: Battle, defender: Defender): void {
  const held = defender.modifiers.extraHolds
    ? heldBy(battle, defender)
    : [livingUnit(battle, defender.heldId)];
  defender.heldId = null;
  for (const enemy of held) {
    if (enemy?.kind !== 'enemy') continue;
    enemy.blockerId = null;
    enemy.state = 'moving';
  }
}

/** The enemy gets free of whoever holds it. */
export function breakLockOn(battle: Battle, enemy: Enemy): void {
  const blocker = livingUnit(battle, enemy.blockerId);
  enemy.blockerId = null;
  if (blocker?.kind !== 'hero' && blocker?.kind !== 'soldier') return;
  if (isAlive(enemy)) enemy.state = 'moving';
  blocker.heldId = blocker.modifiers.extraHolds ? (heldBy(battle, blocker)[0]?.id ?? null) : null;
}
