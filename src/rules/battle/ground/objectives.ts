import { centreOf, nearestInSquare, TILE_UNITS, type Point } from '../../core/geometry';
import type { Objective } from '../battle';
import { CENTRE_TILE } from '../fieldMap';
import type { BattleSetup } from '../setup';

export const WAGON_CENTRE = centreOf(CENTRE_TILE);
const WAGON_HALF_SIDE = (3 * TILE_UNITS) / 2;
const SPAN = [-1, 0, 1];

export const OBJECTIVES: Readonly<Record<BattleSetup['objective']['kind'], Objective>> = {
  wagon: {
    footprint: SPAN.flatMap((down) =>
      SPAN.map((across) => ({ column: CENTRE_TILE.column + across, row: CENTRE_TILE.row + down })),
    ),
    lostAs: 'wagon_destroyed',
  },
  lives: { footprint: [], lostAs: 'no_lives' },
};

export function nearestOnWagon(point: Point): Point {
  return nearestInSquare(point, WAGON_CENTRE, WAGON_HALF_SIDE);
}
