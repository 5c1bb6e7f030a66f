import type { Battle } from '../../rules/battle/battle';
import { isHeroHeld } from '../../rules/battle/bosses/fight';
import type { BattleCommand } from '../../rules/battle/commands';
import { covers } from '../../rules/battle/combat/areas';
import { livingEnemies } from '../../rules/battle/combat/targeting';
import { destinationOf } from '../../rules/battle/orders/heroOrders';
import { standingHeroes } from '../../rules/battle/party';
import type { Area } from '../../rules/battle/state';
import type { Enemy, HeroUnit } from '../../rules/battle/units';
import {
  centreOf,
  distance,
  distanceSquared,
  sameTile,
  tileAt,
  TILE_UNITS,
} from '../../rules/core/geometry';
import type { Point, Tile } from '../../rules/core/geometry';
import { isOpen, nearestOpenTile } from '../../rules/core/grid';
import { sumOf } from '../../rules/core/numbers';
import { isWounded } from '../../rules/effects/combatant';
import { rangeReach } from '../../rules/heroes/stats';
import { isUnsafeGround, rangeFromGround } from './ground';
import { guardDuty, placeOf, type Place } from './guardPosts';
import type { Errand } from './kinds/errand';
import { errandsOf } from './kinds/errandPlans';
import { postDuty } from './modulePosts';
import { TICKS_PER_COMMAND } from './playBattle';
import { ifLegal, type Policy } from './policy';
import { isHittingBase, menaceOf, urgencyOf } from './threats';

/** What a place is worth, where 1 is having a grunt in range that nobody else has. */
const WORTH = {
  hazard: -10,
  /** What each enemy in range counts for, besides the most urgent, as a share of its need. */
  crowd: 0.08,
  /** For each tile of reach that the ground adds, before counting whom it brings in range. */
  highGround: 0.4,
  tileWalked: -0.05,
  /** For a blow a second that would take all the hero's HP. */
  exposure: -7,
  /** An order costs attacks, so it has to gain this much. */
  order: 0.2,
};

/** In tiles from the wagon's centre: how near a marching enemy concerns the heroes. */
const WATCHED_TILES = 8.5;
/** In tiles from the hero. */
const DODGE_SEARCH = 4;
const SEARCH = 8;
/** Each other hero that has an enemy in range takes this much off the need for one more. */
const HELPER_DISCOUNT = 0.35;
/** The share of its HP below which a hero starts to avoid blows. */
const CAUTIOUS_BELOW = 0.75;

/** A mutation's small blasts cost less than the attacks lost in dodging them, until HP runs low. */
function hazardsTo({ state }: Battle, hero: HeroUnit): Area[] {
  return state.areas.filter(
    ({ hostile, origin }) => hostile && (origin.kind !== 'mutation' || isWounded(hero)),
  );
}

function isDangerous(battle: Battle, hazards: readonly Area[], point: Point): boolean {
  return hazards.some((area) => covers(area, point)) || isUnsafeGround(battle, point);
}

function reaches(reach: number, from: Tile, target: Tile): boolean {
  return Math.abs(from.column - target.column) <= reach && Math.abs(from.row - target.row) <= reach;
}

/** An enemy as one hero sees it. */
interface Sighting {
  readonly enemy: Enemy;
  readonly tile: Tile;
  readonly need: number;
  readonly cost: number;
  /** It turns on the hero from inside this squared distance. */
  readonly aggroRangeSquared: number;
}

function sightingsOf(battle: Battle, hero: HeroUnit, others: readonly HeroUnit[]): Sighting[] {
  const caution = Math.max(0, 1 - hero.hp / hero.maxHp / CAUTIOUS_BELOW);
  const isNear = (enemy: Enemy): boolean =>
    isHittingBase(battle, enemy) ||
    distance(enemy, battle.state.base) <= WATCHED_TILES * TILE_UNITS;
  return livingEnemies(battle)
    .filter(isNear)
    .map((enemy) => {
      const tile = tileAt(enemy);
      const helpers = others.filter((other) =>
        reaches(rangeReach(other.stats.range), destinationOf(other), tile),
      ).length;
      const rivals = others.map((other) => distanceSquared(other, enemy));
      return {
        enemy,
        tile,
        need: urgencyOf(battle, enemy) / (1 + helpers * HELPER_DISCOUNT),
        cost: (WORTH.exposure * caution * menaceOf(battle, enemy, hero)) / (hero.hp + hero.block),
        aggroRangeSquared: Math.min(enemy.detectRange * enemy.detectRange, ...rivals),
      };
    });
}

/** What a place is worth to a hero. It stops early, with a lower figure, if it cannot beat `toBeat`. */
type Appraiser = (place: Place, toBeat: number) => number;

function appraiser(battle: Battle, hero: HeroUnit): Appraiser {
  const others = standingHeroes(battle).filter((other) => other !== hero);
  const sightings = sightingsOf(battle, hero, others);
  const hazards = hazardsTo(battle, hero);
  const duty = guardDuty(battle, others);
  const atPost = postDuty(battle);
  const addedRange = rangeFromGround(battle);
  const levelRange = hero.stats.range - addedRange(hero);
  const levelReach = rangeReach(levelRange);
  const needs = sightings.map(({ need }) => need);
  const atBest = Math.max(0, ...needs) + WORTH.crowd * sumOf(needs, (need) => need);
  return (place, toBeat) => {
    const { tile, point } = place;
    const reach = rangeReach(levelRange + addedRange(point));
    let worth =
      duty(place) + atPost(tile) + (WORTH.tileWalked * distance(hero, point)) / TILE_UNITS;
    worth += WORTH.highGround * (reach - levelReach);
    if (worth + atBest < toBeat) return worth;
    let greatestNeed = 0;
    for (const { enemy, need, cost, aggroRangeSquared, tile: target } of sightings) {
      if (reaches(reach, tile, target)) {
        worth += WORTH.crowd * Math.min(need, greatestNeed);
        greatestNeed = Math.max(need, greatestNeed);
      }
      if (cost < 0 && distanceSquared(enemy, point) <= aggroRangeSquared) worth += cost;
    }
    worth += greatestNeed;
    return worth > toBeat && isDangerous(battle, hazards, point) ? worth + WORTH.hazard : worth;
  };
}

function hasTile(tiles: readonly Tile[], tile: Tile): boolean {
  return tiles.some((other) => sameTile(other, tile));
}

function improvePlace(battle: Battle, hero: HeroUnit, search: number): BattleCommand | undefined {
  const worthOf = appraiser(battle, hero);
  const taken = standingHeroes(battle).map(destinationOf);
  const { ground } = battle.terrain;
  const from = tileAt(hero);
  let best: Tile | undefined;
  let bestWorth = worthOf(placeOf(battle, destinationOf(hero)), -Infinity) + WORTH.order;
  const top = Math.max(0, from.row - search);
  const left = Math.max(0, from.column - search);
  for (let row = top; row <= from.row + search; row += 1) {
    for (let column = left; column <= from.column + search; column += 1) {
      if (!isOpen(ground, { column, row })) continue;
      const place = placeOf(battle, { column, row });
      const worth = worthOf(place, bestWorth);
      if (worth <= bestWorth || hasTile(taken, place.tile)) continue;
      best = { column, row };
      bestWorth = worth;
    }
  }
  return best && ifLegal(battle, { type: 'move', unitId: hero.id, tile: best });
}

/** Takes heroes off the marked ground that `notices` lets it see, the frailest first. */
export function dodgeNoticed(notices: (area: Area) => boolean): Policy {
  return (battle) => {
    const isInDanger = (hero: HeroUnit): boolean =>
      isDangerous(battle, hazardsTo(battle, hero).filter(notices), centreOf(destinationOf(hero)));
    const [hero] = standingHeroes(battle)
      .filter((each) => !isHeroHeld(battle, each) && isInDanger(each))
      .sort((a, b) => a.hp - b.hp);
    return hero && improvePlace(battle, hero, DODGE_SEARCH);
  };
}

export const dodge: Policy = dodgeNoticed(() => true);

/** Sends heroes where the battle's goal needs them, unless the ground there is marked. */
export function sendOnErrands(
  battle: Battle,
  errands: readonly Errand[],
): BattleCommand | undefined {
  for (const { hero, tile: wanted, slack = 0 } of errands) {
    const tile = nearestOpenTile(battle.terrain.ground, wanted);
    if (reaches(slack, destinationOf(hero), tile)) continue;
    if (hazardsTo(battle, hero).some((area) => covers(area, centreOf(tile)))) continue;
    const command = ifLegal(battle, { type: 'move', unitId: hero.id, tile });
    if (command) return command;
  }
  return undefined;
}

export const runErrands: Policy = (battle) => sendOnErrands(battle, errandsOf(battle));

function heroesWithoutErrand(battle: Battle): HeroUnit[] {
  const errands = errandsOf(battle);
  return standingHeroes(battle).filter((hero) => errands.every((errand) => errand.hero !== hero));
}

/**
 * Looks at one hero after another, and moves it if it would do better elsewhere: on the rift, in
 * reach of whatever is shelling the wagon, or behind the others once it is hurt.
 */
export const guardWagon: Policy = (battle) => {
  const heroes = heroesWithoutErrand(battle);
  const hero = heroes[Math.floor(battle.state.tick / TICKS_PER_COMMAND) % heroes.length];
  return hero?.path.length === 0 ? improvePlace(battle, hero, SEARCH) : undefined;
};

/** Before a wave there is time to place everyone. */
export const takePosts: Policy = (battle) => {
  if (battle.state.phase === 'waveRunning') return undefined;
  const heroes = heroesWithoutErrand(battle).filter((hero) => hero.path.length === 0);
  return heroes.map((hero) => improvePlace(battle, hero, SEARCH)).find(Boolean);
};
