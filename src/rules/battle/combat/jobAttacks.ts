import {
  along,
  distance,
  fromPixels,
  isWithin,
  nearestOnSegment,
  type Point,
} from '../../core/geometry';
import { dealHit } from '../../effects/hits';
import type { Hit } from '../../effects/host';
import { announce, listenersIn } from '../../effects/queue';
import { jobAttackOf } from '../../heroes/calling';
import type { Battle } from '../battle';
import { positionOf, type Enemy, type HeroUnit, type Unit } from '../units';
import { enemiesNear } from './targeting';

/** How far to either side of its line a piercing attack reaches. */
const PIERCE_HALF_WIDTH = fromPixels(18);

function enemiesBehind(battle: Battle, hero: HeroUnit, struck: Point, depth: number): Enemy[] {
  const end = along(hero, struck, distance(hero, struck) + depth);
  return enemiesNear(battle, hero, struck, depth).filter((enemy) =>
    isWithin(enemy, nearestOnSegment(enemy, struck, end), PIERCE_HALF_WIDTH),
  );
}

/** What a hero's job adds to a basic attack that has just landed. */
export function followThrough(battle: Battle, hero: HeroUnit, hit: Hit<Unit>): void {
  const attack = jobAttackOf(battle.catalogue, hero.hero);
  if (!attack) return;
  const { target, origin } = hit;
  const { swing, pierce, perks } = attack;
  if (swing) battle.emit({ type: 'swung', unitId: hero.id, look: swing, at: positionOf(target) });
  for (const other of pierce ? enemiesBehind(battle, hero, target, fromPixels(pierce)) : []) {
    if (other !== target) dealHit(battle, { ...hit, target: other, kind: 'splash' });
  }
  if (!perks.triggers) return;
  const listeners = listenersIn([{ origin, perks }], 'hit', hero.counters);
  announce(battle, 'hit', { source: hero, target }, listeners);
}
