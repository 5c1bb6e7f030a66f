import { refusalOf } from '../../rules/battle/simulation';
import type { HeroUnit } from '../../rules/battle/units';
import { sameTile, tileAt, type Tile } from '../../rules/core/geometry';
import { isAlive } from '../../rules/effects/combatant';
import type { Pixel } from './camera';
import type { BattleSession } from './session';

/** Every order is kept in the journal, so a stick gives one no more often than this. */
export const STEERING_GAP_TICKS = 8;
/** A smaller turn of the stick, in radians, is a thumb's wobble. */
const LEAST_TURN = Math.PI / 8;
/** How many tiles ahead the hero is sent, in order of preference. */
const REACHES = [6, 5, 4, 3, 2, 1];

/** The walk that the stick began. */
interface Walk {
  readonly unitId: number;
  readonly angle: number;
  readonly goal: Tile | undefined;
}

function turnBetween(a: number, b: number): number {
  return Math.acos(Math.cos(a - b));
}

/**
 * Gives a function to call on every frame with a stick's tilt. It orders a walk when the stick
 * leans or turns, another as that one ends, and a halt when the stick is let go.
 */
export function createSteering(session: BattleSession): (unitId: number, tilt: Pixel) => void {
  const { battle } = session;
  let walk: Walk | undefined;
  let lastTick = -Infinity;

  function heroOf(unitId: number): HeroUnit | undefined {
    return battle.state.heroes.find(({ id }) => id === unitId);
  }

  /** What is left of the walk: nothing, if the hero has had another order since. */
  function restOf({ unitId, goal }: Walk): readonly Tile[] {
    const path = heroOf(unitId)?.path ?? [];
    const end = path.at(-1);
    return end && goal && sameTile(end, goal) ? path : [];
  }

  function sendToFirstOpen(unitId: number, tiles: readonly Tile[]): void {
    const tile = tiles.find((each) => !refusalOf(battle, { type: 'move', unitId, tile: each }));
    if (tile) session.send({ type: 'move', unitId, tile });
    lastTick = battle.state.tick;
  }

  function halt(stopped: Walk): void {
    const rest = restOf(stopped);
    if (rest.length > 1) sendToFirstOpen(stopped.unitId, rest.slice(0, 1));
    walk = undefined;
  }

  function setOff(unitId: number, angle: number): void {
    const hero = heroOf(unitId);
    if (!hero || !isAlive(hero)) return;
    const { column, row } = tileAt(hero);
    const tiles = REACHES.map((reach) => ({
      column: column + Math.round(Math.cos(angle) * reach),
      row: row + Math.round(Math.sin(angle) * reach),
    }));
    sendToFirstOpen(unitId, tiles);
    walk = { unitId, angle, goal: hero.path.at(-1) };
  }

  return (unitId, { x, y }) => {
    if (battle.state.tick - lastTick < STEERING_GAP_TICKS) return;
    const isAtRest = x === 0 && y === 0;
    if (walk && (isAtRest || walk.unitId !== unitId)) return halt(walk);
    if (isAtRest) return;
    const angle = Math.atan2(y, x);
    const isOnCourse =
      walk && turnBetween(walk.angle, angle) < LEAST_TURN && restOf(walk).length > 1;
    if (!isOnCourse) setOff(unitId, angle);
  };
}
