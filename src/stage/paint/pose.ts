import type { Figure } from '../../art/figure';
import type { Drawing } from '../../art/kit/drawing';
import { BOSS_THROES_MS } from '../../play/battle/bossSceneTimes';
import { ticksOf } from '../../rules/battle/clock';
import { WIND_UP_TICKS } from '../../rules/battle/combat/shots';
import type { SceneFighter } from '../../scene/fieldUnits';
import type { FieldClock } from '../fieldClock';

// Ticks to a frame.
const IDLE_PACE = 14;
const WALK_PACE = 4;
const DEATH_PACE = 3.5;
const BOSS_DEATH_PACE = 7;
const THROES_TICKS = ticksOf(BOSS_THROES_MS / 1000);
/** Two frames fill the wind-up, so the third shows as the blow lands. */
const WIND_UP_PACE = WIND_UP_TICKS / 2;
const STRIKE_TICKS = 4;
const ATTACK_TICKS = WIND_UP_TICKS + STRIKE_TICKS + 3;

function isWalking(unit: SceneFighter): boolean {
  const hasMoved = unit.x !== unit.previousX || unit.y !== unit.previousY;
  // A hero walks beside a rolling wagon with no path of its own.
  if (unit.kind === 'hero') return unit.path.length > 0 || hasMoved;
  // An enemy at its post may be jostled by the crowd, which is not walking.
  return hasMoved && (unit.kind === 'soldier' || unit.state === 'moving');
}

function attackFrame(ticks: number): number {
  if (ticks < WIND_UP_TICKS) return Math.floor(ticks / WIND_UP_PACE);
  return ticks < WIND_UP_TICKS + STRIKE_TICKS ? 2 : 3;
}

function looped<Frame>(frames: readonly Frame[], step: number): Frame | undefined {
  return frames[Math.floor(step) % frames.length];
}

/** The frame that a unit shows now. */
export function poseOf(
  unit: SceneFighter,
  { frames }: Figure,
  clock: FieldClock,
): Drawing | undefined {
  if (unit.hp === 0) {
    const step = Math.floor(clock.ticksSince(unit.diedAt) / DEATH_PACE);
    return frames.death[Math.min(step, frames.death.length - 1)];
  }
  const walks = isWalking(unit) && !clock.isStopped;
  const sinceAttack = clock.ticksSince(unit.attackedAt);
  if (sinceAttack < ATTACK_TICKS && !(walks && unit.kind === 'hero' && unit.path.length > 0)) {
    return frames.attack[attackFrame(sinceAttack)];
  }
  if (unit.kind === 'enemy' && clock.now < unit.castingUntil) return frames.attack[1];
  // Each starts on its own frame, so that a crowd does not march in step.
  const ownTicks = clock.loopTicks + unit.id * 5;
  return walks
    ? looped(frames.walk, ownTicks / WALK_PACE)
    : looped(frames.idle, ownTicks / IDLE_PACE);
}

/** A boss stays reeling on its feet until it bursts, and then falls slowly. */
export function fallingPoseOf(
  boss: SceneFighter,
  { frames }: Figure,
  clock: FieldClock,
): Drawing | undefined {
  const step = Math.ceil((clock.ticksSince(boss.diedAt) - THROES_TICKS) / BOSS_DEATH_PACE);
  return frames.death[Math.min(Math.max(0, step), frames.death.length - 1)];
}
