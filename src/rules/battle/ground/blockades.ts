import { centreOf, sameTile, tileAt, type Point, type Tile } from '../../core/geometry';
import { cellOf, isOpen, tileOfCell } from '../../core/grid';
import { NO_CELL } from '../../core/pathfinding';
import { isAlive } from '../../effects/combatant';
import { dismiss, enlist, takeId, type Battle } from '../battle';
import { createBody, type Blockade } from '../units';

/** How many steps along the enemies' way decide which way a blockade faces. */
const LOOK_AHEAD = 2;

/** The open tiles of a line through `point`, across the way that enemies pass it. */
export function blockadeTiles({ terrain }: Battle, point: Point, length: number): Tile[] {
  const { grid } = terrain.open;
  const middle = tileAt(point);
  const { next } = terrain.open.toBase(middle);
  let cell = cellOf(grid, middle);
  for (let step = 0; step < LOOK_AHEAD; step += 1) {
    if (next[cell] !== NO_CELL) cell = next[cell] ?? cell;
  }
  const ahead = tileOfCell(grid, cell);
  const isUpright = Math.abs(ahead.column - middle.column) >= Math.abs(ahead.row - middle.row);
  const line = Array.from({ length }, (_, index) => {
    const offset = index - Math.floor(length / 2);
    return isUpright
      ? { ...middle, row: middle.row + offset }
      : { ...middle, column: middle.column + offset };
  });
  return line.filter((tile) => isOpen(grid, tile));
}

export function rerouteEnemies({ terrain, state }: Battle): void {
  const tiles = state.blockades.flatMap((blockade) => blockade.tiles);
  terrain.barred = tiles.length > 0 ? terrain.open.withBlockades(tiles) : terrain.open;
}

export function raiseBlockade(
  battle: Battle,
  point: Point,
  { length, hp, ticks }: { length: number; hp: number; ticks: number },
): void {
  enlist<Blockade>(battle, battle.state.blockades, {
    kind: 'blockade',
    ...createBody(takeId(battle), 'party', centreOf(tileAt(point)), hp),
    tiles: blockadeTiles(battle, point, length),
    ticksLeft: ticks,
  });
  rerouteEnemies(battle);
}

export function blockadeOn({ state }: Battle, tile: Tile): Blockade | undefined {
  return state.blockades.find(({ tiles }) => tiles.some((barred) => sameTile(barred, tile)));
}

export function ageObstacles(battle: Battle): void {
  const { state } = battle;
  for (const blockade of state.blockades) blockade.ticksLeft -= 1;
  const isGone = (blockade: Blockade): boolean => blockade.ticksLeft <= 0 || !isAlive(blockade);
  if (state.blockades.some(isGone)) {
    state.blockades = dismiss(battle, state.blockades, isGone);
    rerouteEnemies(battle);
  }
  if (state.detour) state.detour.ticksLeft -= 1;
  if (state.detour?.ticksLeft === 0) state.detour = null;
}
