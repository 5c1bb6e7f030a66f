import { isByWagon } from '../../../rules/battle/kinds/escort/stations';
import { haltingX, nextStop, siteOf } from '../../../rules/battle/kinds/escort/stops';
import { destinationOf } from '../../../rules/battle/orders/heroOrders';
import type { Battle } from '../../../rules/battle/battle';
import { standingHeroes } from '../../../rules/battle/party';
import { centreOf, distance, tileAt, TILE_UNITS, type Tile } from '../../../rules/core/geometry';
import { lowestBy } from '../../../rules/core/numbers';
import type { Errand, ErrandPlan } from './errand';

/** How far short of a stop the wagon is when a hero runs ahead to it. */
const RUN_AHEAD = 9 * TILE_UNITS;

/** Each of the party has a corner of a barricade to itself, the near ones first. */
function cornerOf({ column, row }: Tile, place: number): Tile {
  return { column: column + (place < 2 ? -1 : 1), row: row + (place % 2 === 0 ? -1 : 1) };
}

/** The nearest hero goes to open the next stop. Once the wagon is at a barricade, they all do. */
function openTheRoad(battle: Battle): Errand[] {
  const stop = nextStop(battle);
  const heroes = standingHeroes(battle);
  if (!stop || stop.kind === 'ambush') return [];
  const gap = haltingX(stop) - battle.state.base.x;
  if (gap > (heroes.length > 1 ? RUN_AHEAD : 0)) return [];
  const site = siteOf(stop);
  const runner = lowestBy(heroes, (hero) =>
    distance(centreOf(destinationOf(hero)), centreOf(site)),
  );
  if (stop.kind !== 'barricade') return runner ? [{ hero: runner, tile: site, slack: 1 }] : [];
  const isQuiet = !battle.state.enemies.some(
    (enemy) => enemy.hp > 0 && enemy.speed > 0 && isByWagon(battle, enemy),
  );
  return heroes
    .filter((hero) => hero === runner || (gap <= 0 && isQuiet))
    .map((hero) => ({ hero, tile: cornerOf(site, battle.state.heroes.indexOf(hero)), slack: 0 }));
}

/** Somebody has to be with the wagon for it to roll. */
function mindTheWagon(battle: Battle): Errand[] {
  const heroes = standingHeroes(battle);
  const { base } = battle.state;
  if (heroes.some((hero) => isByWagon(battle, centreOf(destinationOf(hero))))) return [];
  const hero = lowestBy(heroes, (each) => distance(each, base));
  const { column, row } = tileAt(base);
  return hero ? [{ hero, tile: { column: column + 2, row } }] : [];
}

export const escortErrands: ErrandPlan = (battle) => {
  const errands = openTheRoad(battle);
  return errands.length > 0 ? errands : mindTheWagon(battle);
};
