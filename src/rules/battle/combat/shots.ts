import { distance, fromPixels, type Point } from '../../core/geometry';
import { keepOnly } from '../../core/lists';
import { rollChance } from '../../core/random';
import { dealHit } from '../../effects/hits';
import { livingUnit, type Battle } from '../battle';
import type { Shot } from '../state';
import { face, positionOf, type Unit } from '../units';
import { carryFraction } from '../../effects/fractions';
import { opponentsNear } from './targeting';
import { meanDamageOf, weaponOf, type Weapon } from './weapons';
import { followThrough } from './jobAttacks';

/** The ticks from the start of an attack until the blow falls or the shot leaves. */
export const WIND_UP_TICKS = 4;

/** In units a tick. Artillery is lobbed, and takes its time. */
const SHOT_SPEED = fromPixels(16);
const LOB_SPEED = fromPixels(8);

export function isReady({ state }: Battle, unit: Unit): boolean {
  return state.tick >= unit.nextAttackAt;
}

/** The party's attacks keep the fractions that their bonuses add. An enemy's are rounded down. */
function nextDamageOf(source: Unit, weapon: Weapon): Pick<Shot, 'base' | 'percents'> {
  if (source.side === 'foe') return weapon;
  return { base: carryFraction(source, 'damage', meanDamageOf(weapon)), percents: [] };
}

/** Starts one attack on each target. A wide target is struck `at` its nearest point. */
export function attackWith(
  battle: Battle,
  source: Unit,
  weapon: Weapon,
  targets: readonly Unit[],
  at?: Point,
): void {
  const { state } = battle;
  const [first] = targets;
  if (!first) return;
  face(source, at ?? first);
  source.targetId = first.id;
  source.attackedAt = state.tick;
  source.nextAttackAt = state.tick + carryFraction(source, 'attackTicks', weapon.period);
  const { base, percents } = nextDamageOf(source, weapon);
  battle.emit({ type: 'attacked', unitId: source.id, shot: weapon.shot });
  for (const target of targets) {
    const critical = rollChance(state.random, weapon.critChance);
    const to = positionOf(at ?? target);
    const speed = weapon.type === 'artillery' ? LOB_SPEED : SHOT_SPEED;
    const flight = weapon.shot ? Math.ceil(distance(source, to) / speed) : 0;
    state.shots.push({
      sourceId: source.id,
      targetId: target.id,
      origin: weapon.origin,
      look: weapon.shot,
      from: positionOf(source),
      to,
      releasedAt: state.tick + WIND_UP_TICKS,
      landsAt: state.tick + WIND_UP_TICKS + flight,
      type: weapon.type,
      base,
      percents: critical ? [...percents, weapon.critDamage] : percents,
      critical,
      splash: fromPixels(weapon.splash),
    });
  }
}

/** Attacks one target, if the attack timer allows. */
export function attackIfReady(battle: Battle, source: Unit, target: Unit, at?: Point): void {
  const weapon = isReady(battle, source) ? weaponOf(battle, source) : undefined;
  if (weapon) attackWith(battle, source, weapon, [target], at);
}

function land(battle: Battle, shot: Shot): void {
  const source = battle.units.get(shot.sourceId);
  // A projectile lands even if its shooter has died or been sold. A melee blow does not.
  if (!source || (shot.look === null && source.hp === 0)) return;
  const { origin, type, base, percents, critical, splash, to } = shot;
  const hit = { source, origin, type, base, percents, critical, ranged: shot.look !== null };
  const target = livingUnit(battle, shot.targetId);
  const caught = splash > 0 ? opponentsNear(battle, source, to, splash) : [];
  if (splash > 0)
    battle.emit({ type: 'burst', at: to, radius: splash, look: shot.look ?? 'quake' });
  if (target) dealHit(battle, { target, kind: 'attack', ...hit });
  for (const other of caught) {
    if (other !== target) dealHit(battle, { target: other, kind: 'splash', ...hit });
  }
  if (target && source.kind === 'hero')
    followThrough(battle, source, { target, kind: 'attack', ...hit });
}

export function advanceShots(battle: Battle): void {
  const { state } = battle;
  if (state.shots.length === 0) return;
  for (const shot of state.shots) {
    const target = livingUnit(battle, shot.targetId);
    if (target && target.kind !== 'base' && target.kind !== 'blockade') {
      shot.to.x = target.x;
      shot.to.y = target.y;
    }
    if (shot.landsAt === state.tick) land(battle, shot);
  }
  keepOnly(state.shots, (shot) => shot.landsAt > state.tick);
}
