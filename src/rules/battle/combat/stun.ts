import { percentOf } from '../../core/numbers';
import type { Battle } from '../battle';
import { ticksOf } from '../clock';
import type { Unit } from '../units';
import { isBoss } from './qualities';

/** A boss shakes off a stun in this share of the time. */
const BOSS_STUN_PERCENT = 30;

export function stun(battle: Battle, unit: Unit, seconds: number): void {
  const share = isBoss(battle, unit) ? BOSS_STUN_PERCENT : 100;
  const until = battle.state.tick + percentOf(ticksOf(seconds), share);
  unit.stunnedUntil = Math.max(unit.stunnedUntil, until);
}
