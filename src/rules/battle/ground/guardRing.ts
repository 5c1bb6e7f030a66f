import { isWithin, TILE_UNITS, type Point } from '../../core/geometry';
import { pickOne, streamOf } from '../../core/random';
import { isAlive } from '../../effects/combatant';
import type { Battle } from '../battle';
import type { Sector } from '../state';
import { spawnsOf } from '../waves/schedule';
import { WAGON_CENTRE } from './objectives';

/** The ring is quartered along its diagonals. */
export function sectorOf(point: Point): Sector {
  const dx = point.x - WAGON_CENTRE.x;
  const dy = point.y - WAGON_CENTRE.y;
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? 'east' : 'west';
  return dy > 0 ? 'south' : 'north';
}

/** The side from which a lane's enemies reach the wagon. */
export function approachOf({ terrain }: Battle, lane: number): Sector {
  return sectorOf(terrain.arrivals[lane] ?? WAGON_CENTRE);
}

export function chooseRifts(battle: Battle): Sector[] {
  if (battle.objective.footprint.length === 0) return [];
  const random = streamOf(battle.setup.seed, 'rifts');
  return battle.setup.waves.map((wave) => approachOf(battle, pickOne(random, wave.entries).lane));
}

/** The rift of the wave being fought, or between waves that of the next. */
export function currentRift({ state }: Battle): Sector | undefined {
  const begun = state.waves.length;
  return state.rifts[state.phase === 'waveRunning' ? begun - 1 : begun];
}

export function isInSector(battle: Battle, point: Point, sector: Sector): boolean {
  const radius = battle.catalogue.battleTuning.guardRingTiles * TILE_UNITS;
  return sectorOf(point) === sector && isWithin(point, WAGON_CENTRE, radius);
}

export function isGuarded(battle: Battle, sector: Sector): boolean {
  return battle.state.heroes.some((hero) => isAlive(hero) && isInSector(battle, hero, sector));
}

export function comesThroughRift(battle: Battle, attacker: Point): boolean {
  const sector = sectorOf(attacker);
  return sector === currentRift(battle) && !isGuarded(battle, sector);
}

/** How many enemies are on each side or still to come from it. */
export function pressureOf(battle: Battle): Record<Sector, number> {
  const { state, setup } = battle;
  const pressure = { east: 0, south: 0, west: 0, north: 0 };
  const isRunning = state.phase === 'waveRunning';
  const index = state.waves.length - (isRunning ? 1 : 0);
  const wave = setup.waves[index];
  const elapsed = state.tick - (state.waves[index]?.startedAt ?? state.tick);
  const byLane = battle.map.lanes.map(() => 0);
  for (const { tick, entry } of wave ? spawnsOf(wave) : []) {
    if (tick >= elapsed) byLane[entry.lane] = (byLane[entry.lane] ?? 0) + 1;
  }
  byLane.forEach((count, lane) => (pressure[approachOf(battle, lane)] += count));
  for (const enemy of state.enemies) {
    if (isAlive(enemy)) pressure[sectorOf(enemy)] += 1;
  }
  return pressure;
}
