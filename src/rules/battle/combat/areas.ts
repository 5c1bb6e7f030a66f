import { distanceSquared, nearestOnSegment, tileAt, type Point } from '../../core/geometry';
import { isOpen } from '../../core/grid';
import { keepOnly } from '../../core/lists';
import { enqueue } from '../../effects/queue';
import type { Battle } from '../battle';
import { TICKS_PER_SECOND } from '../clock';
import type { Area } from '../state';
import { placeAt, positionOf, type Unit } from '../units';
import { breakLockOn } from './locks';
import { canReach, defOf } from './qualities';
import { giveBuff } from './refresh';
import { livingDefenders, livingEnemies } from './targeting';

/** A zone renews its modifiers this often, and they linger as long again. */
const AURA_TICKS = 5;

export function covers(area: Area, point: Point): boolean {
  const gap = distanceSquared(point, nearestOnSegment(point, area.start, area.end));
  return gap <= area.radius * area.radius && gap >= area.inner * area.inner;
}

function caughtIn(battle: Battle, area: Area, source: Unit): Unit[] {
  const exposed = area.hostile
    ? livingDefenders(battle)
    : livingEnemies(battle).filter((enemy) => canReach(battle, source, enemy));
  const isAbove = (unit: Unit): boolean =>
    area.onFoot === true && unit.kind === 'enemy' && defOf(battle, unit).flying;
  return exposed.filter((unit) => covers(area, unit) && !isAbove(unit));
}

function strikeAll(battle: Battle, area: Area, source: Unit): void {
  for (const target of caughtIn(battle, area, source)) {
    enqueue(battle, area.effects, { source, target, origin: area.origin });
  }
}

function runZone(battle: Battle, area: Area, source: Unit): void {
  const { modifiers, origin, totalTicks, ticksLeft } = area;
  const age = totalTicks - ticksLeft;
  if (modifiers && age % AURA_TICKS === 0) {
    const buff = { origin, modifiers, until: battle.state.tick + 2 * AURA_TICKS };
    for (const unit of caughtIn(battle, area, source)) giveBuff(battle, unit, buff);
  }
  if (age % TICKS_PER_SECOND === 0) strikeAll(battle, area, source);
}

function detonate(battle: Battle, area: Area, source: Unit): void {
  battle.emit({ type: 'burst', at: area.end, radius: area.radius, look: area.look });
  strikeAll(battle, area, source);
  if (!area.charges || source.kind !== 'enemy' || source.hp === 0) return;
  if (!isOpen(battle.terrain.ground, tileAt(area.end))) return;
  const from = positionOf(source);
  breakLockOn(battle, source);
  battle.route.leap(battle, source, area.end);
  placeAt(source, source);
  battle.emit({ type: 'blinked', unitId: source.id, from });
}

/** An area ends early once its source has left the field. */
export function advanceAreas(battle: Battle): void {
  const { state } = battle;
  if (state.areas.length === 0) return;
  for (const area of state.areas) {
    const source = battle.units.get(area.sourceId);
    if (source && area.kind === 'zone') runZone(battle, area, source);
    area.ticksLeft = source ? area.ticksLeft - 1 : 0;
    if (source && area.kind === 'warning' && area.ticksLeft === 0) detonate(battle, area, source);
  }
  keepOnly(state.areas, (area) => area.ticksLeft > 0);
}
