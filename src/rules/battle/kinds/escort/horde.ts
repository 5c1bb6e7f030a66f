// A horde follows the wagon at a steady pace, so that dawdling costs and no escort lasts for ever.
import { centreOf, TILE_UNITS } from '../../../core/geometry';
import { spawnStray } from '../../actors/spawning';
import type { Battle } from '../../battle';
import { ticksOf, TICKS_PER_SECOND } from '../../clock';
import { refreshUnit } from '../../combat/refresh';
import { wagonTileOf } from '../../fieldMap';
import { pointOnTrack } from '../../ground/lanes';
import { trackAt } from '../../ground/terrain';
import { roadOf } from './road';
import { escortOf, tuningOf } from './task';

/** The x of the road's two ends. */
export function endsOf({ map }: Battle): { start: number; camp: number } {
  return { start: centreOf(wagonTileOf(map)).x, camp: centreOf(roadOf(map).camp).x };
}

/** In units a tick. */
function paceOf(battle: Battle): number {
  const { start, camp } = endsOf(battle);
  return Math.ceil((camp - start) / ticksOf(tuningOf(battle).horde.seconds));
}

export function firstHordeX(battle: Battle): number {
  const headStart = tuningOf(battle).horde.headStart + (battle.setup.graceSeconds ?? 0);
  return endsOf(battle).start - paceOf(battle) * ticksOf(headStart);
}

/** How long the wagon could stand where it is. */
export function ticksUntilCaught(battle: Battle): number {
  return Math.ceil((battle.state.base.x - escortOf(battle).hordeX) / paceOf(battle));
}

/** It pays nothing, and is as enraged as the horde has been on the wagon. */
function sendPursuer(battle: Battle, place: number): void {
  const { setup, terrain } = battle;
  const { travelled, caughtTicks } = escortOf(battle);
  const { interval, tilesBack } = tuningOf(battle).horde;
  const entries = setup.waves.flatMap((wave) => wave.entries);
  const entry = entries[(caughtTicks / ticksOf(interval) + place) % entries.length];
  if (!entry) return;
  const at = pointOnTrack(trackAt(terrain, 0), travelled - tilesBack * TILE_UNITS);
  const pursuer = spawnStray(battle, entry.enemyId, at);
  pursuer.rageSeconds = 1 + Math.floor(caughtTicks / TICKS_PER_SECOND);
  refreshUnit(battle, pursuer);
}

export function advanceHorde(battle: Battle): void {
  const task = escortOf(battle);
  const { x } = battle.state.base;
  task.hordeX = Math.min(x, task.hordeX + paceOf(battle));
  if (task.hordeX < x) return;
  if (task.caughtTicks === 0) battle.emit({ type: 'pursuitBegan' });
  const { interval, swellsEvery } = tuningOf(battle).horde;
  if (task.caughtTicks % ticksOf(interval) === 0) {
    const count = 1 + Math.floor(task.caughtTicks / ticksOf(swellsEvery));
    for (let place = 0; place < count; place += 1) sendPursuer(battle, place);
  }
  task.caughtTicks += 1;
}
