import type { Battle } from '../../rules/battle/battle';
import { MAP_COLUMNS, MAP_ROWS } from '../../rules/battle/fieldMap';
import { currentRift, isInSector, pressureOf, sectorOf } from '../../rules/battle/ground/guardRing';
import { WAGON_CENTRE } from '../../rules/battle/ground/objectives';
import { destinationOf } from '../../rules/battle/orders/heroOrders';
import { SECTORS } from '../../rules/battle/state';
import type { HeroUnit } from '../../rules/battle/units';
import { centreOf, TILE_UNITS, type Point, type Tile } from '../../rules/core/geometry';
import { sumOf } from '../../rules/core/numbers';

/** What a place is worth, where 1 is having a grunt in range that nobody else has. */
const WORTH = { rift: 0.3, pressure: 0.6, tileFromPost: -0.07 };

/** In tiles from the wagon's centre: where heroes wait. */
const POST = 3.5;

/** A tile, with what never changes about it. */
export interface Place {
  readonly tile: Tile;
  readonly point: Point;
  /** An index into `SECTORS`. */
  readonly side: number;
  readonly tilesFromPost: number;
}

export function placeOf(tile: Tile): Place {
  const point = centreOf(tile);
  const across = Math.abs(point.x - WAGON_CENTRE.x) / TILE_UNITS;
  const down = Math.abs(point.y - WAGON_CENTRE.y) / TILE_UNITS;
  const tilesFromPost = Math.abs(Math.max(across, down) - POST) + Math.min(across, down);
  return { tile, point, side: SECTORS.indexOf(sectorOf(point)), tilesFromPost };
}

/** Row by row. A hero weighs hundreds of them before each step. */
export const PLACES: readonly (readonly Place[])[] = Array.from({ length: MAP_ROWS }, (_, row) =>
  Array.from({ length: MAP_COLUMNS }, (_, column) => placeOf({ column, row })),
);

/** What guarding a place is worth: the enemies on its side that are not seen to, and the rift. */
export function guardDuty(battle: Battle, others: readonly HeroUnit[]): (place: Place) => number {
  const posts = others.map((other) => centreOf(destinationOf(other)));
  const pressure = pressureOf(battle);
  const total = Math.max(
    1,
    sumOf(SECTORS, (side) => pressure[side]),
  );
  const needs = SECTORS.map((side) => {
    const guards = posts.filter((post) => sectorOf(post) === side).length;
    return pressure[side] / (total * (1 + 2 * guards));
  });
  const rift = currentRift(battle);
  const openRift = rift && !posts.some((post) => isInSector(battle, post, rift)) ? rift : undefined;
  return ({ point, side, tilesFromPost }) => {
    const isOnRift = openRift && SECTORS[side] === openRift && isInSector(battle, point, openRift);
    return (
      WORTH.tileFromPost * tilesFromPost +
      WORTH.pressure * (needs[side] ?? 0) +
      (isOnRift ? WORTH.rift : 0)
    );
  };
}
