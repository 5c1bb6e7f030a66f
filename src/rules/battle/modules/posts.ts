import {
  centreOf,
  fromPixels,
  isWithin,
  sameTile,
  stepToward,
  tileAt,
  TILE_UNITS,
  type Point,
  type Tile,
} from '../../core/geometry';
import { isOpen, nearestOpenTile } from '../../core/grid';
import { lookup } from '../../core/table';
import type { Battle } from '../battle';
import { isStunned } from '../combat/qualities';
import { wagonTileOf } from '../fieldMap';
import { standingHeroes } from '../party';
import { slideTo, type HeroUnit } from '../units';
import type { Mount } from './definitions';

/** From the wagon's centre: clear of the formation's spots, and of the way that it rolls. */
const POST_OFFSETS: Readonly<Record<Mount, Tile>> = {
  roof: { column: 1, row: 2 },
  mast: { column: 2, row: -1 },
  tail: { column: -4, row: 1 },
  chassis: { column: -1, row: 2 },
};

const POST_REACH = fromPixels(24);

/** A rolling wagon has moved on by the time a hero reaches the tile that it was sent to. */
const ROLLING_REACH = fromPixels(48);

/** In a tick: faster than the wagon rolls or a hero walks. */
const CARRY_STEP = fromPixels(8);

function isRolling({ state: { base } }: Battle): boolean {
  return base.x !== base.previousX || base.y !== base.previousY;
}

/** Where a hero stands to work a module. */
export function postOf(battle: Battle, moduleId: string): Point {
  const { base } = battle.state;
  const { ground } = battle.terrain;
  const { column, row } = POST_OFFSETS[lookup(battle.catalogue.modules, moduleId).mount];
  const post = { x: base.x + column * TILE_UNITS, y: base.y + row * TILE_UNITS };
  return isOpen(ground, tileAt(post)) ? post : centreOf(nearestOpenTile(ground, tileAt(post)));
}

export function crewOf(battle: Battle, moduleId: string): HeroUnit | undefined {
  const post = postOf(battle, moduleId);
  const hasRolled = !sameTile(tileAt(battle.state.base), wagonTileOf(battle.map));
  const reach = hasRolled ? ROLLING_REACH : POST_REACH;
  return standingHeroes(battle).find(
    (hero) => hero.path.length === 0 && !isStunned(battle, hero) && isWithin(hero, post, reach),
  );
}

/** Whoever works a module keeps pace with the wagon, until given another order. */
export function carryCrew(battle: Battle, moduleId: string): void {
  const crew = isRolling(battle) ? crewOf(battle, moduleId) : undefined;
  if (crew) slideTo(crew, stepToward(crew, postOf(battle, moduleId), CARRY_STEP));
}
