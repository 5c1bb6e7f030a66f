import { isWithin, TILE_UNITS, type Point } from '../../core/geometry';
import { pickOne, streamOf } from '../../core/random';
import { isAlive } from '../../effects/combatant';
import type { Battle } from '../battle';
import type { Sector } from '../state';
import { isFixture } from '../units';
import { spawnsOf } from '../waves/schedule';
import { arrivalOf } from './terrain';

/** The ring is quartered along its diagonals. */
export function sectorOf({ state }: Battle, point: Point): Sector {
  const dx = point.x - state.base.x;
  const dy = point.y - state.base.y;
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? 'east' : 'west';
  return dy > 0 ? 'south' : 'north';
}

/** The side from which a lane's enemies reach the wagon. */
export function approachOf(battle: Battle, lane: number): Sector {
  const track = battle.terrain.tracks[lane];
  return sectorOf(battle, track ? arrivalOf(battle.terrain, track) : battle.state.base);
}

export function chooseRifts(battle: Battle): Sector[] {
  if (!battle.objective.hasWagon) return [];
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
  return sectorOf(battle, point) === sector && isWithin(point, battle.state.base, radius);
}

export function isGuarded(battle: Battle, sector: Sector): boolean {
  return battle.state.heroes.some((hero) => isAlive(hero) && isInSector(battle, hero, sector));
}

export function comesThroughRift(battle: Battle, attacker: Point): boolean {
  const sector = sectorOf(battle, attacker);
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
  byLane.forEach((count, lane) => {
    if (count > 0) pressure[approachOf(battle, lane)] += count;
  });
  for (const enemy of state.enemies) {
    if (isAlive(enemy) && !isFixture(enemy)) pressure[sectorOf(battle, enemy)] += 1;
  }
  return pressure;
}
