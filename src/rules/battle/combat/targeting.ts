import {
  distanceSquared,
  fromPixels,
  isWithin,
  tileAt,
  TILE_UNITS,
  type Point,
} from '../../core/geometry';
import { lowestBy, raisedBy } from '../../core/numbers';
import { lookup } from '../../core/table';
import { isAlive } from '../../effects/combatant';
import { rangeReach } from '../../heroes/stats';
import type { Battle } from '../battle';
import type { TowerDef } from '../definitions';
import type { Priority } from '../fieldVocabulary';
import { partyBonus } from '../party';
import type { Defender, Enemy, HeroUnit, Tower, Unit } from '../units';
import { canReach } from './qualities';

const URGENCY: Readonly<Record<Priority, (enemy: Enemy, from: Point) => number>> = {
  first: (enemy) => enemy.toGoal,
  nearest: distanceSquared,
  strongest: (enemy) => -enemy.hp,
  weakest: (enemy) => enemy.hp,
};

/** The `count` enemies that a priority puts first. */
export function chooseTargets(
  enemies: readonly Enemy[],
  priority: Priority,
  from: Point,
  count = 1,
): Enemy[] {
  const chosen: Enemy[] = [];
  const score = (enemy: Enemy): number =>
    chosen.includes(enemy) ? Infinity : URGENCY[priority](enemy, from);
  while (chosen.length < Math.min(count, enemies.length)) {
    const best = lowestBy(enemies, score);
    if (best) chosen.push(best);
  }
  return chosen;
}

export function livingEnemies({ state }: Battle): Enemy[] {
  return state.enemies.filter(isAlive);
}

/** Those of them that the kind of battle does not hide. */
export function inSight(battle: Battle, enemies: Enemy[]): Enemy[] {
  const { kind } = battle;
  return kind.hides ? enemies.filter((enemy) => !kind.hides?.(battle, enemy)) : enemies;
}

export function livingDefenders({ state }: Battle): Defender[] {
  return [...state.heroes, ...state.soldiers].filter(isAlive);
}

/** Those that `source` can harm within `radius` units of a point. */
export function enemiesNear(battle: Battle, source: Unit, centre: Point, radius: number): Enemy[] {
  return battle.state.enemies.filter(
    (enemy) => isWithin(enemy, centre, radius) && isAlive(enemy) && canReach(battle, source, enemy),
  );
}

export function opponentsNear(battle: Battle, source: Unit, centre: Point, radius: number): Unit[] {
  if (source.side === 'party') return enemiesNear(battle, source, centre, radius);
  return livingDefenders(battle).filter((defender) => isWithin(defender, centre, radius));
}

/** A hero's range in tiles, both ends included. It may run past the map's edge. */
export interface RangeSquare {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function rangeSquareOf(hero: HeroUnit): RangeSquare {
  const { column, row } = tileAt(hero);
  const reach = rangeReach(hero.stats.range);
  return { left: column - reach, top: row - reach, right: column + reach, bottom: row + reach };
}

export function enemiesInSquare(battle: Battle, hero: HeroUnit): Enemy[] {
  const { left, top, right, bottom } = rangeSquareOf(hero);
  const inside = battle.state.enemies.filter(
    ({ x, y, hp }) =>
      x >= left * TILE_UNITS &&
      x < (right + 1) * TILE_UNITS &&
      y >= top * TILE_UNITS &&
      y < (bottom + 1) * TILE_UNITS &&
      hp > 0,
  );
  return inSight(battle, inside);
}

/** In pixels. */
export function towerRangeOf(
  battle: Battle,
  def: TowerDef,
  tower?: Pick<Tower, 'modifiers'>,
): number {
  const own = (tower?.modifiers ?? def.perks.modifiers)?.towerRange ?? 0;
  return raisedBy(def.range, partyBonus(battle, 'towerRange') + own);
}

/** The opponents in a unit's own range. Tactics and spells reach the whole field. */
export function opponentsInRange(battle: Battle, unit: Unit): readonly Unit[] {
  switch (unit.kind) {
    case 'hero':
      return enemiesInSquare(battle, unit);
    case 'enemy':
      return opponentsNear(battle, unit, unit, Math.max(unit.attackRange, unit.detectRange));
    case 'tower':
      return enemiesInTowerRange(battle, unit);
    case 'soldier':
      return enemiesNear(
        battle,
        unit,
        unit,
        fromPixels(battle.catalogue.battleTuning.soldierReach),
      );
    default:
      return livingEnemies(battle);
  }
}

export function enemiesInTowerRange(battle: Battle, tower: Tower): Enemy[] {
  const range = towerRangeOf(battle, lookup(battle.catalogue.towers, tower.defId), tower);
  return inSight(battle, enemiesNear(battle, tower, tower, fromPixels(range)));
}
