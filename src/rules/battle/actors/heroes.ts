import { centreOf, distance, distanceSquared, fromPixels, stepToward } from '../../core/geometry';
import { isAlive } from '../../effects/combatant';
import { announce } from '../../effects/queue';
import { statsOf } from '../../heroes/stats';
import { enlist, takeId, type Battle } from '../battle';
import { ticksOf, TICKS_PER_SECOND } from '../clock';
import { canBeLocked, canHoldAnother, lock, releaseLock } from '../combat/locks';
import { isStunned } from '../combat/qualities';
import { refreshUnit } from '../combat/refresh';
import { attackWith, isReady } from '../combat/shots';
import { chooseTargets, enemiesInSquare } from '../combat/targeting';
import { weaponOf } from '../combat/weapons';
import type { HeroEntry } from '../setup';
import { createBody, NEVER, placeAt, walkTo, type Enemy, type HeroUnit } from '../units';

export function deployHero(battle: Battle, { hero, tile }: HeroEntry): HeroUnit {
  const hp = hero.is_dead ? 0 : hero.current_health;
  const unit = enlist<HeroUnit>(battle, battle.state.heroes, {
    kind: 'hero',
    ...createBody(takeId(battle), 'party', centreOf(tile), hp, hero.max_health),
    hero: structuredClone(hero),
    home: tile,
    stats: statsOf(battle.catalogue, hero),
    path: [],
    heldId: null,
    stance: null,
  });
  unit.facing = unit.x < battle.state.base.x ? -1 : 1;
  refreshUnit(battle, unit);
  return unit;
}

/** Puts a hero back on its formation tile at once. */
export function sendHome(battle: Battle, hero: HeroUnit): void {
  const from = { x: hero.x, y: hero.y };
  releaseLock(battle, hero);
  hero.path = [];
  placeAt(hero, centreOf(hero.home));
  battle.emit({ type: 'blinked', unitId: hero.id, from });
}

/** The ticks until a downed hero returns, if it will. */
export function ticksToReturn({ setup, state }: Battle, hero: HeroUnit): number | null {
  if (isAlive(hero) || setup.respawnSeconds === null) return null;
  return Math.max(0, hero.diedAt + ticksOf(setup.respawnSeconds) - state.tick);
}

function revive(battle: Battle, hero: HeroUnit): void {
  hero.hp = hero.maxHp;
  hero.diedAt = NEVER;
  sendHome(battle, hero);
  battle.emit({ type: 'heroReturned', unitId: hero.id });
}

function walk(battle: Battle, hero: HeroUnit): void {
  let step = Math.round(fromPixels(hero.stats.moveSpeed) / TICKS_PER_SECOND);
  for (let [tile] = hero.path; tile && step > 0; [tile] = hero.path) {
    const centre = centreOf(tile);
    const gap = distance(hero, centre);
    walkTo(hero, gap <= step ? centre : stepToward(hero, centre, step));
    if (gap <= step) hero.path.shift();
    step -= gap;
  }
  if (hero.path.length === 0) announce(battle, 'arrive', { source: hero });
}

function holdAnEnemy(battle: Battle, hero: HeroUnit): void {
  const reach = fromPixels(battle.catalogue.battleTuning.heroLockReach);
  let nearest: Enemy | undefined;
  let nearestGap = reach * reach + 1;
  for (const enemy of battle.state.enemies) {
    const gap = distanceSquared(enemy, hero);
    if (gap >= nearestGap || !canBeLocked(battle, enemy)) continue;
    nearest = enemy;
    nearestGap = gap;
  }
  if (nearest) lock(hero, nearest);
}

/** With no stance, or a `single` one, a hero stays on its target while it can. */
function targetsOf(battle: Battle, hero: HeroUnit, count: number): Enemy[] {
  const inRange = enemiesInSquare(battle, hero);
  const keepsTarget = !hero.stance || hero.stance.single;
  const kept = inRange.filter((enemy) => keepsTarget && enemy.id === hero.targetId);
  const others = inRange.filter((enemy) => !kept.includes(enemy));
  const priority = hero.stance?.priority ?? 'nearest';
  return [...kept, ...chooseTargets(others, priority, hero, count - kept.length)];
}

function fight(battle: Battle, hero: HeroUnit): void {
  if (canHoldAnother(battle, hero)) holdAnEnemy(battle, hero);
  const weapon = isReady(battle, hero) ? weaponOf(battle, hero) : undefined;
  if (!weapon) return;
  const targets = targetsOf(battle, hero, weapon.targets);
  hero.targetId = null;
  hero.nextAttackAt = battle.state.tick + Math.round(weapon.period);
  attackWith(battle, hero, weapon, targets);
}

export function updateHeroes(battle: Battle): void {
  for (const hero of battle.state.heroes) {
    if (ticksToReturn(battle, hero) === 0) revive(battle, hero);
    if (!isAlive(hero) || isStunned(battle, hero)) continue;
    if (hero.path.length > 0) walk(battle, hero);
    else if (!battle.kind.hasHandsFull?.(battle, hero)) fight(battle, hero);
  }
}
