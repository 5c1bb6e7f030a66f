import type { Battle } from '../../rules/battle/battle';
import { currentRift, isInSector, pressureOf, sectorOf } from '../../rules/battle/ground/guardRing';
import { destinationOf } from '../../rules/battle/orders/heroOrders';
import { SECTORS } from '../../rules/battle/state';
import type { HeroUnit } from '../../rules/battle/units';
import { centreOf, TILE_UNITS, type Point, type Tile } from '../../rules/core/geometry';
import { sumOf } from '../../rules/core/numbers';

/** What a place is worth, where 1 is having a grunt in range that nobody else has. */
const WORTH = { rift: 0.3, pressure: 0.6, tileFromPost: -0.07 };

/** In tiles from the wagon's centre: where heroes wait. */
const POST = 3.5;

/** A tile, and how it lies to the wagon. */
export interface Place {
  readonly tile: Tile;
  readonly point: Point;
  /** An index into `SECTORS`. */
  readonly side: number;
  readonly tilesFromPost: number;
}

export function placeOf(battle: Battle, tile: Tile): Place {
  const { base } = battle.state;
  const point = centreOf(tile);
  const across = Math.abs(point.x - base.x) / TILE_UNITS;
  const down = Math.abs(point.y - base.y) / TILE_UNITS;
  const tilesFromPost = Math.abs(Math.max(across, down) - POST) + Math.min(across, down);
  return { tile, point, side: SECTORS.indexOf(sectorOf(battle, point)), tilesFromPost };
}

/** What guarding a place is worth: the enemies on its side that are not seen to, and the rift. */
export function guardDuty(battle: Battle, others: readonly HeroUnit[]): (place: Place) => number {
  const posts = others.map((other) => centreOf(destinationOf(other)));
  const pressure = pressureOf(battle);
  const total = Math.max(
    1,
    sumOf(SECTORS, (side) => pressure[side]),
  );
  const needs = SECTORS.map((side) => {
    const guards = posts.filter((post) => sectorOf(battle, post) === side).length;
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
