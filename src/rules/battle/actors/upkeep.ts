import { distanceSquared } from '../../core/geometry';
import { lowestBy } from '../../core/numbers';
import { isAlive } from '../../effects/combatant';
import { tickHealing } from '../../effects/healing';
import { tickStatuses } from '../../effects/hits';
import { announce } from '../../effects/queue';
import { setStacks } from '../../effects/stacks';
import { livingUnit, type Battle } from '../battle';
import { TICKS_PER_SECOND } from '../clock';
import { isStunned } from '../combat/qualities';
import { expireBuffs } from '../combat/refresh';
import { opponentsInRange } from '../combat/targeting';
import type { Unit } from '../units';

/** Whom a timed ability is aimed at: the opponent it is fighting, or else the nearest in range. */
function abilityTargetOf(battle: Battle, unit: Unit): Unit | undefined {
  const inRange = opponentsInRange(battle, unit);
  const current = livingUnit(battle, unit.targetId);
  if (current && inRange.includes(current)) return current;
  return lowestBy(inRange, (opponent) => distanceSquared(opponent, unit));
}

function passSecond(battle: Battle, unit: Unit): void {
  tickStatuses(battle, unit);
  if (!isAlive(unit)) return;
  tickHealing(battle, unit);
  if (unit.statuses.frozen > 0 && !isStunned(battle, unit)) setStacks(battle, unit, 'frozen', 0);
  if (battle.listeners('second', unit).length === 0) return;
  announce(battle, 'second', { source: unit, target: abilityTargetOf(battle, unit) });
}

/**
 * Notes where everyone stands, ends buffs, and runs poison and timed abilities. Those wait between
 * waves, so that waiting never heals; each unit has its own tick of the second, to spread the cost.
 */
export function keepUp(battle: Battle): void {
  const { tick, phase } = battle.state;
  for (const unit of battle.units.values()) {
    unit.previousX = unit.x;
    unit.previousY = unit.y;
    if (unit.buffs.length > 0) expireBuffs(battle, unit);
    const isItsTick = (tick + unit.id) % TICKS_PER_SECOND === 0;
    if (isItsTick && phase === 'waveRunning' && isAlive(unit)) passSecond(battle, unit);
  }
}
