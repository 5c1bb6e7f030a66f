import type { Battle } from '../../battle';
import { ticksOf } from '../../clock';
import { standingHeroes } from '../../party';
import type { StopKind } from './road';
import { isByWagon } from './stations';
import { haltingX, nextStop } from './stops';
import { escortOf, tuningOf } from './task';

export type Halt = StopKind | 'touched' | 'alone';

/** Why the wagon cannot roll, if it cannot. */
export function haltOf(battle: Battle): Halt | undefined {
  const { base, tick } = battle.state;
  const stop = nextStop(battle);
  if (stop && base.x >= haltingX(stop)) return stop.kind;
  const sinceTouched = tick - escortOf(battle).touchedAt;
  if (sinceTouched <= ticksOf(tuningOf(battle).touch.seconds)) return 'touched';
  return standingHeroes(battle).some((hero) => isByWagon(battle, hero)) ? undefined : 'alone';
}
