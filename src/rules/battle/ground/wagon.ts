import {
  nearestInSquare,
  sameTile,
  tileAt,
  TILE_UNITS,
  type Point,
  type Tile,
} from '../../core/geometry';
import { isOpen, nearestOpenTile } from '../../core/grid';
import type { Battle } from '../battle';
import { destinationOf } from '../orders/heroOrders';
import { standingHeroes } from '../party';
import { slideTo } from '../units';
import { rerouteEnemies } from './blockades';
import { createTerrain } from './terrain';

const WAGON_HALF_SIDE = (3 * TILE_UNITS) / 2;

export function nearestOnWagon({ state }: Battle, point: Point): Point {
  return nearestInSquare(point, state.base, WAGON_HALF_SIDE);
}

/** Formation tiles go with the wagon, and a hero in its way steps aside. */
function makeWay(battle: Battle, from: Tile, to: Tile): void {
  const { ground } = battle.terrain;
  for (const hero of battle.state.heroes) {
    const column = hero.home.column + to.column - from.column;
    hero.home = nearestOpenTile(ground, { column, row: hero.home.row + to.row - from.row });
  }
  for (const hero of standingHeroes(battle)) {
    const destination = destinationOf(hero);
    if (isOpen(ground, destination)) continue;
    hero.path = [...hero.path.slice(0, -1), nearestOpenTile(ground, destination)];
  }
}

/** The guard ring and the enemies' ways follow it. */
export function moveWagon(battle: Battle, point: Point): void {
  const { base } = battle.state;
  const from = tileAt(base);
  slideTo(base, point);
  const to = tileAt(base);
  if (sameTile(from, to)) return;
  battle.terrain = createTerrain(battle.map, to);
  rerouteEnemies(battle);
  makeWay(battle, from, to);
}
