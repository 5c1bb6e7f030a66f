import { distanceSquared, isWithin, TILE_UNITS, type Point } from '../../../core/geometry';
import { lowestBy } from '../../../core/numbers';
import type { Phrase } from '../../../core/phrase';
import { isAlive } from '../../../effects/combatant';
import type { Modifiers } from '../../../effects/modifiers';
import type { Battle } from '../../battle';
import { TICKS_PER_SECOND } from '../../clock';
import { giveBuff, refreshUnit } from '../../combat/refresh';
import type { Tidings } from '../../events';
import {
  isFixture,
  positionOf,
  type Defender,
  type Enemy,
  type HeroUnit,
  type Unit,
} from '../../units';
import type { ErrandTuning } from './definitions';

export function errandTuning({ catalogue }: Battle): ErrandTuning {
  return catalogue.battleTuning.errands;
}

export function unitsOf(tiles: number): number {
  return Math.round(tiles * TILE_UNITS);
}

export function secondsOf(ticks: number): number {
  return Math.ceil(Math.max(0, ticks) / TICKS_PER_SECOND);
}

export function percentDone(done: number, total: number): number {
  return Math.floor((100 * done) / total);
}

/** Since the first wave began. An errand has no breaks, so all of it is wave time. */
export function ticksFought({ state }: Battle): number {
  return state.tick - (state.waves[0]?.startedAt ?? state.tick);
}

export function nearestWithin<Body extends Point>(
  bodies: readonly Body[],
  point: Point,
  tiles: number,
): Body | undefined {
  const near = bodies.filter((body) => isWithin(body, point, unitsOf(tiles)));
  return lowestBy(near, (body) => distanceSquared(body, point));
}

export function heroesNear({ state }: Battle, point: Point, tiles: number): HeroUnit[] {
  return state.heroes.filter((hero) => isAlive(hero) && isWithin(hero, point, unitsOf(tiles)));
}

export function isAttended(battle: Battle, point: Point): boolean {
  return heroesNear(battle, point, errandTuning(battle).reach).length > 0;
}

/** The living enemies, without the things that only stand there. */
export function attackers({ state }: Battle): Enemy[] {
  return state.enemies.filter((enemy) => isAlive(enemy) && !isFixture(enemy));
}

/** The nearest of them that an enemy has the scent of. Rage ignores them, as it does heroes. */
export function scented(
  battle: Battle,
  enemy: Enemy,
  prey: readonly Defender[],
): Defender | undefined {
  if (enemy.rageSeconds > 0) return undefined;
  return nearestWithin(prey, enemy, errandTuning(battle).scent);
}

/** Gives or takes a buff that lasts for as long as something is so. */
export function holdBuff(
  battle: Battle,
  unit: Unit,
  { id, modifiers }: { readonly id: string; readonly modifiers: Modifiers },
  isHeld: boolean,
): void {
  if (unit.buffs.some(({ origin }) => origin.id === id) === isHeld) return;
  if (isHeld)
    return giveBuff(battle, unit, { origin: { kind: 'spell', id }, modifiers, until: null });
  unit.buffs = unit.buffs.filter(({ origin }) => origin.id !== id);
  refreshUnit(battle, unit);
}

export function tell(battle: Battle, tidings: Tidings, says: Phrase, at: Point): void {
  battle.emit({ type: 'errandNews', tidings, says, at: positionOf(at) });
}
