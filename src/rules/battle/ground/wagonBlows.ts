import { carryFraction } from '../../effects/fractions';
import type { Battle } from '../battle';
import type { Enemy } from '../units';

/**
 * What a blow takes from the wagon. An enemy's first has its run behind it, so each that gets
 * through costs something, while one that is overlooked for a time does not end the run.
 * Rage, which ends a stalemate, always strikes in full.
 */
export function blowOnWagon({ catalogue, state }: Battle, enemy: Enemy, damage: number): number {
  const { first, later } = catalogue.battleTuning.wagonBlows;
  if (enemy.rageSeconds > 0) return damage;
  const percent = enemy.reachedBase ? later : first;
  return carryFraction(state.base, 'damage', (damage * percent) / 100);
}
