import {
  centreOf,
  fromPixels,
  isWithin,
  TILE_UNITS,
  type Point,
  type Tile,
} from '../../../core/geometry';
import { nearestOpenTile } from '../../../core/grid';
import { percentOf } from '../../../core/numbers';
import { isAlive } from '../../../effects/combatant';
import { placeFixture, spawnStray } from '../../actors/spawning';
import { livingEnemy, type Battle } from '../../battle';
import { ticksOf } from '../../clock';
import { isStunned } from '../../combat/qualities';
import { standingHeroes } from '../../party';
import { isFixture, type HeroUnit } from '../../units';
import { spawnsOf } from '../../waves/schedule';
import { roadOf, type RoadStop, type StopKind } from './road';
import { escortOf, tuningOf, type StopState } from './task';

/** A stop, and how things stand with it. */
export interface Stop extends RoadStop {
  readonly index: number;
  readonly state: StopState;
}

/** How many tiles short of each the wagon's middle halts. */
const HALTS_SHORT: Readonly<Record<StopKind, number>> = {
  barricade: 5,
  gate: 4,
  bridge: 6,
  ambush: 0,
};
/** A hero who comes this near to an ambush springs it. */
const SPRUNG_WITHIN = 2 * TILE_UNITS;
/** Where ambushers hide, as tiles along the road and the side of it. */
const HIDES = [
  [-2, -1],
  [2, 1],
  [3, -1],
  [-3, 1],
] as const;

/** Every tick asks for these several times. Only what is inside their `state` changes. */
const knownStops = new WeakMap<readonly StopState[], readonly Stop[]>();

export function stopsOf(battle: Battle): readonly Stop[] {
  const states = escortOf(battle).stops;
  const known = knownStops.get(states);
  if (known) return known;
  const stops = roadOf(battle.map).stops.flatMap((stop, index) => {
    const state = states[index];
    return state ? [{ ...stop, index, state }] : [];
  });
  knownStops.set(states, stops);
  return stops;
}

export function nextStop(battle: Battle): Stop | undefined {
  return stopsOf(battle).find(({ state }) => !state.isOpen);
}

export function haltingX({ kind, tile }: RoadStop): number {
  return centreOf(tile).x - HALTS_SHORT[kind] * TILE_UNITS;
}

export function siteOf({ site, tile }: RoadStop): Tile {
  return site ?? tile;
}

export function firstStopState(battle: Battle, { kind, tile }: RoadStop): StopState {
  if (kind !== 'barricade') return { isOpen: false, work: 0, foeIds: [] };
  const barricade = placeFixture(battle, tuningOf(battle).barricade.enemyId, centreOf(tile));
  // It is drawn with its stakes to the west.
  barricade.facing = 1;
  return { isOpen: false, work: 0, foeIds: [barricade.id] };
}

export function workersAt(battle: Battle, stop: RoadStop): HeroUnit[] {
  const site = centreOf(siteOf(stop));
  const reach = fromPixels(tuningOf(battle).work.reach);
  return standingHeroes(battle).filter(
    (hero) => hero.path.length === 0 && !isStunned(battle, hero) && isWithin(hero, site, reach),
  );
}

export function isHindered(battle: Battle, stop: RoadStop): boolean {
  const site = centreOf(siteOf(stop));
  const radius = fromPixels(tuningOf(battle).work.hinderedWithin);
  return battle.state.enemies.some(
    (enemy) => isAlive(enemy) && !isFixture(enemy) && isWithin(enemy, site, radius),
  );
}

export function percentWorked(battle: Battle, { state }: Stop): number {
  return Math.min(100, Math.floor((100 * state.work) / ticksOf(tuningOf(battle).work.seconds)));
}

export function hidesOf(battle: Battle, { tile }: RoadStop): Point[] {
  const { tilesOff } = tuningOf(battle).ambush;
  return HIDES.map(([along, side]) => {
    const hide = { column: tile.column + along, row: tile.row + side * tilesOff };
    return centreOf(nearestOpenTile(battle.terrain.ground, hide));
  });
}

/** The ambushers are more of the stretch's wave, taken evenly from it. */
function springAmbush(battle: Battle, stop: Stop): void {
  const { setup } = battle;
  const wave = setup.waves[Math.min(stop.index, setup.waves.length - 1)];
  const spawns = wave ? spawnsOf(wave) : [];
  const count = Math.max(1, percentOf(spawns.length, tuningOf(battle).ambush.share));
  const hides = hidesOf(battle, stop);
  for (let place = 0; place < count; place += 1) {
    const spawn = spawns[Math.floor((place * spawns.length) / count)];
    const hide = hides[place % hides.length];
    if (!spawn || !hide) continue;
    stop.state.foeIds.push(spawnStray(battle, spawn.entry.enemyId, hide).id);
  }
  battle.emit({ type: 'ambushSprung' });
}

function areFoesGone(battle: Battle, { state }: Stop): boolean {
  return state.foeIds.every((id) => !livingEnemy(battle, id));
}

function work(battle: Battle, stop: Stop): boolean {
  if (!isHindered(battle, stop)) stop.state.work += workersAt(battle, stop).length;
  return percentWorked(battle, stop) === 100;
}

function lieInWait(battle: Battle, stop: Stop): boolean {
  if (stop.state.foeIds.length > 0) return areFoesGone(battle, stop);
  const spot = centreOf(stop.tile);
  const isFound = standingHeroes(battle).some((hero) => isWithin(hero, spot, SPRUNG_WITHIN));
  if (isFound || battle.state.base.x >= haltingX(stop)) springAmbush(battle, stop);
  return false;
}

/** A tick at each kind of stop. Each returns whether the way is now open. */
const ADVANCES: Readonly<Record<StopKind, (battle: Battle, stop: Stop) => boolean>> = {
  barricade: areFoesGone,
  bridge: work,
  gate: work,
  ambush: lieInWait,
};

/** Any stop can be opened before the wagon comes to it. */
export function advanceStops(battle: Battle): void {
  for (const stop of stopsOf(battle)) {
    if (stop.state.isOpen || !ADVANCES[stop.kind](battle, stop)) continue;
    stop.state.isOpen = true;
    battle.emit({ type: 'roadOpened', stop: stop.kind });
  }
}
