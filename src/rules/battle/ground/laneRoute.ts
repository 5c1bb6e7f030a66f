import { clamp, distanceSquared, isWithin } from '../../core/geometry';
import { lowestBy } from '../../core/numbers';
import type { Battle, Route } from '../battle';
import { noteLeak, retire } from '../combat/casualties';
import { defOf } from '../combat/qualities';
import { attackIfReady, isReady, WIND_UP_TICKS } from '../combat/shots';
import { livingDefenders } from '../combat/targeting';
import { walkTo, type Enemy } from '../units';
import { pointOnTrack } from './lanes';
import { trackAt } from './terrain';

/** An archer stops this long to shoot, then walks on. */
const SHOOTING_TICKS = 3 * WIND_UP_TICKS;

function shift(battle: Battle, enemy: Enemy, distance: number): void {
  const track = trackAt(battle.terrain, enemy.lane);
  enemy.travelled = clamp(enemy.travelled + distance, 0, track.length);
  enemy.toGoal = track.length - enemy.travelled;
  const { x, y } = pointOnTrack(track, enemy.travelled);
  walkTo(enemy, { x: x + enemy.offset.x, y: y + enemy.offset.y });
}

function leakAtExit(battle: Battle, enemy: Enemy): void {
  const { base, tick } = battle.state;
  const amount = Math.min(base.hp, defOf(battle, enemy).baseDamage);
  base.hp -= amount;
  base.hurtAt = tick;
  retire(battle, enemy);
  noteLeak(battle, enemy);
  battle.emit({ type: 'baseHurt', amount, throughRift: false });
}

function shootInPassing(battle: Battle, enemy: Enemy): void {
  if (!isReady(battle, enemy) || enemy.rageSeconds > 0 || !defOf(battle, enemy).shot) return;
  const nearest = lowestBy(livingDefenders(battle), (unit) => distanceSquared(unit, enemy));
  const range = Math.min(enemy.attackRange, enemy.detectRange);
  if (nearest && isWithin(nearest, enemy, range)) attackIfReady(battle, enemy, nearest);
}

/** Enemies follow the waypoints to an exit and never leave them. */
export const LANE_ROUTE: Route = {
  act(battle, enemy) {
    shootInPassing(battle, enemy);
    const isShooting = battle.state.tick - enemy.attackedAt < SHOOTING_TICKS;
    enemy.state = isShooting ? 'attacking' : 'moving';
    if (isShooting) return;
    enemy.targetId = null;
    shift(battle, enemy, enemy.speed);
    if (enemy.toGoal === 0) leakAtExit(battle, enemy);
  },
  shift,
  leap: (battle, enemy) => shift(battle, enemy, 0),
};
