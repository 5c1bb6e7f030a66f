// An enemy's first blow on the wagon has its run behind it. So each that gets through costs
// something, while one that is overlooked for a time does not end the run.
import { carryFraction } from '../../effects/fractions';
import type { Battle } from '../battle';
import type { Enemy, Unit } from '../units';

/** Rage, which is there to end a stalemate, strikes the same each time. */
export function isRamming(attacker: Unit): attacker is Enemy {
  return attacker.kind === 'enemy' && attacker.rageSeconds === 0;
}

/** The wagon, and whatever is put up for a few seconds, since they gain no levels. */
export function takesWagonShare(target: Unit): boolean {
  if (target.kind === 'soldier') return target.leavesAt !== null;
  return target.kind === 'base' || target.kind === 'blockade';
}

/** What is left of a blow that was worked out as the first. The wagon keeps the fractions. */
export function blowOnWagon({ catalogue, state }: Battle, enemy: Enemy, asFirst: number): number {
  if (!enemy.reachedBase) return asFirst;
  const { first, later } = catalogue.battleTuning.wagonBlows;
  return carryFraction(state.base, 'damage', (asFirst * later) / first);
}
