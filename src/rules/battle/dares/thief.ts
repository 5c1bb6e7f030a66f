import {
  centreOf,
  isWithin,
  stepToward,
  tileAt,
  TILE_UNITS,
  type Point,
} from '../../core/geometry';
import { cellOf, tileOfCell } from '../../core/grid';
import { raisedBy } from '../../core/numbers';
import { NO_CELL } from '../../core/pathfinding';
import { spawnStray } from '../actors/spawning';
import { livingEnemy, type Battle } from '../battle';
import { retire } from '../combat/casualties';
import { isStunned } from '../combat/qualities';
import { nearestReachable } from '../kinds/errands/sites';
import { placeAt, positionOf, walkTo, type Enemy } from '../units';
import type { DareDef, DareState } from './definitions';

/** In tiles from the wagon: its round, which keeps outside a hero's range from the formation. */
const CORNERS = [
  [10, -6],
  [10, 5],
  [-10, 5],
  [-10, -6],
] as const;

function cornerAt(battle: Battle, corner: number): Point {
  const { base } = battle.state;
  const [across, down] = CORNERS[corner % CORNERS.length] ?? [0, 0];
  return nearestReachable(battle, {
    x: base.x + across * TILE_UNITS,
    y: base.y + down * TILE_UNITS,
  });
}

function release(
  battle: Battle,
  dare: DareState,
  { enemyId, extraHp }: NonNullable<DareDef['quarry']>,
): void {
  const start = cornerAt(battle, 0);
  const thief = spawnStray(battle, enemyId, start);
  placeAt(thief, start);
  thief.maxHp = raisedBy(thief.maxHp, extraHp);
  thief.hp = thief.maxHp;
  dare.quarryId = thief.id;
}

/** A hero in its way holds it, as it would any enemy, and slows and stuns tell. */
function scurry(battle: Battle, dare: DareState, thief: Enemy): void {
  if (thief.blockerId !== null || isStunned(battle, thief)) return;
  if (isWithin(thief, cornerAt(battle, dare.corner), TILE_UNITS)) dare.corner += 1;
  const { ground, open } = battle.terrain;
  const { next } = open.toTile(tileAt(cornerAt(battle, dare.corner)));
  const cell = next[cellOf(ground, tileAt(thief))] ?? NO_CELL;
  if (cell !== NO_CELL)
    walkTo(thief, stepToward(thief, centreOf(tileOfCell(ground, cell)), thief.speed));
}

/** Lets the thief loose, and then runs it round the field in place of its usual march. */
export function driveThief(battle: Battle, dare: DareState, { quarry }: DareDef): void {
  if (!quarry) return;
  if (dare.quarryId === null) release(battle, dare, quarry);
  const thief = livingEnemy(battle, dare.quarryId);
  if (!thief) return;
  thief.castingUntil = battle.state.tick + 1;
  scurry(battle, dare, thief);
}

export function letThiefEscape(battle: Battle, dare: DareState): void {
  const thief = livingEnemy(battle, dare.quarryId);
  if (!thief) return;
  battle.emit({ type: 'blinked', unitId: thief.id, from: positionOf(thief) });
  retire(battle, thief);
}
