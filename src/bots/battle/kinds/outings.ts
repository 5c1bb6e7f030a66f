import type { Battle } from '../../../rules/battle/battle';
import { ticksOf } from '../../../rules/battle/clock';
import { partsOf } from '../../../rules/battle/kinds/errands/breakdown';
import { attackers, nearestWithin } from '../../../rules/battle/kinds/errands/errand';
import { braziersOf } from '../../../rules/battle/kinds/errands/night';
import { standingTotems } from '../../../rules/battle/kinds/errands/raid';
import { householdsOf, ticksToFire, villagerOf } from '../../../rules/battle/kinds/errands/rescue';
import { wayHome } from '../../../rules/battle/kinds/errands/sites';
import { destinationOf } from '../../../rules/battle/orders/heroOrders';
import { standingHeroes } from '../../../rules/battle/party';
import type { HeroUnit, Soldier } from '../../../rules/battle/units';
import { centreOf, distance, tileAt, TILE_UNITS, type Point } from '../../../rules/core/geometry';
import { lowestBy } from '../../../rules/core/numbers';
import { isHittingBase } from '../threats';
import type { Errand, ErrandPlan } from './errand';

/** Below this share of its HP a hero stays home, if another can go. */
const FIT_TO_GO = 0.35;
/** With this many enemies at the wagon, nobody new sets out. */
const BESIEGED = 4;
/** With this share of its HP left, a totem is finished even so, since its fall stuns the besiegers. */
const NEARLY_BROKEN = 0.35;
/** A hero sets out this long before a house catches fire or a brazier goes out. */
const HEAD_START_TICKS = ticksOf(5);
/** In tiles: enemies this near a villager are fought before going on. */
const DANGER = 1.5;
/** In steps. Any further ahead on a slant, and the villager would be left behind. */
const LEAD = 3;

/** One who is already on the way keeps the job, so that two never swap back and forth. */
function bestFor(heroes: readonly HeroUnit[], place: Point): HeroUnit | undefined {
  const fit = heroes.filter(({ hp, maxHp }) => hp >= maxHp * FIT_TO_GO);
  return lowestBy(fit.length > 0 ? fit : heroes, (hero) =>
    distance(centreOf(destinationOf(hero)), place),
  );
}

function isBesieged(battle: Battle): boolean {
  return attackers(battle).filter((enemy) => isHittingBase(battle, enemy)).length >= BESIEGED;
}

/** Sends a hero to each place in turn, and keeps one at home unless it is the last. */
function dispatch(
  battle: Battle,
  places: readonly Point[],
  busy: readonly Errand[] = [],
): Errand[] {
  const heroes = standingHeroes(battle);
  const errands = [...busy];
  for (const place of places) {
    const free = heroes.filter((hero) => errands.every((errand) => errand.hero !== hero));
    const hero = free.length > 1 || errands.length === 0 ? bestFor(free, place) : undefined;
    if (!hero) break;
    const isThere = distance(hero, place) <= 3 * TILE_UNITS;
    if (isThere || !isBesieged(battle)) errands.push({ hero, tile: tileAt(place), slack: 1 });
  }
  return errands;
}

/** One totem at a time: the one that is furthest gone. A second hero helps while the field is quiet. */
export const raidPlan: ErrandPlan = (battle) => {
  const totems = standingTotems(battle);
  const totem = lowestBy(totems, ({ hp, maxHp }) => hp / maxHp);
  if (!totem || (isBesieged(battle) && totem.hp > totem.maxHp * NEARLY_BROKEN)) return [];
  const isQuiet = attackers(battle).length < BESIEGED && battle.state.phase === 'waveRunning';
  return dispatch(battle, isQuiet ? [totem, totem] : [totem]);
};

export const breakdownPlan: ErrandPlan = (battle) => {
  const parts = partsOf(battle);
  const carrying = standingHeroes(battle).flatMap((hero): Errand[] => {
    const tile =
      parts.some(({ carrierId }) => carrierId === hero.id) && wayHome(battle, hero).at(-1);
    return tile ? [{ hero, tile, slack: 2 }] : [];
  });
  const dropped = parts.filter(({ stage }) => stage === 'loose');
  const next =
    carrying.length + dropped.length > 0
      ? undefined
      : parts.find(({ stage }) => stage === 'buried');
  const places = [...dropped, ...(next ? [next] : [])].map(({ at }) => at);
  return dispatch(battle, places, carrying);
};

/** A few steps ahead of the villager, or beside it while it is in danger. */
function guidePost(battle: Battle, villager: Soldier): Point {
  if (nearestWithin(attackers(battle), villager, DANGER)) return villager;
  const way = wayHome(battle, villager);
  return centreOf(way[Math.min(LEAD, way.length - 1)] ?? tileAt(villager));
}

/** A villager follows the nearest hero, and stops at its heel, so that hero has to move on. */
function lead(battle: Battle, villager: Soldier): Errand[] {
  const hero = lowestBy(standingHeroes(battle), (each) => distance(each, villager));
  if (!hero) return [];
  const isSafe = !nearestWithin(attackers(battle), villager, DANGER);
  const isWaiting = hero.path.length === 0 && distance(hero, villager) <= TILE_UNITS;
  return [{ hero, tile: tileAt(guidePost(battle, villager)), slack: isSafe && isWaiting ? 0 : 1 }];
}

export const rescuePlan: ErrandPlan = (battle) => {
  const homes = householdsOf(battle);
  const villagers = homes.flatMap((home) => villagerOf(battle, home) ?? []);
  if (villagers.length > 0) {
    const leads = villagers.flatMap((villager) => lead(battle, villager));
    return leads.filter((errand) => errand === leads.find(({ hero }) => hero === errand.hero));
  }
  const calling = homes.find(
    (home) => home.stage === 'indoors' && ticksToFire(battle, home) <= HEAD_START_TICKS,
  );
  return calling ? dispatch(battle, [calling.at]) : [];
};

export const nightPlan: ErrandPlan = (battle) => {
  const lowest = lowestBy(braziersOf(battle), ({ fuel }) => fuel);
  return lowest && lowest.fuel <= HEAD_START_TICKS ? dispatch(battle, [lowest.at]) : [];
};
