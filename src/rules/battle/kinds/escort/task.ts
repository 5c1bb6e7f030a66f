import type { Tile } from '../../../core/geometry';
import type { Battle } from '../../battle';
import { taskOf, type Task } from '../battleKind';
import type { EscortTuning } from './road';

export interface StopState {
  isOpen: boolean;
  /** The ticks of work done on a bridge or a gate. */
  work: number;
  /** The barricade, or the ambushers once they have sprung. */
  foeIds: number[];
}

/** A hero's standing orders. */
export interface Station {
  readonly heroId: number;
  /** Its place, in tiles from the wagon. */
  offset: Tile;
  /** A hero who was sent away stays there until the wagon has passed this x. */
  postedUntil: number | null;
}

declare module '../battleKind' {
  interface Tasks {
    escort: {
      /** How far along the road's lane the wagon is. */
      travelled: number;
      readonly stops: StopState[];
      readonly stations: Station[];
      /** The last tick on which an enemy touched the wagon. */
      touchedAt: number;
      /** How far east the horde has come, and how long it has been on the wagon in all. */
      hordeX: number;
      caughtTicks: number;
    };
  }
}

export function escortOf(battle: Battle): Task<'escort'> {
  return taskOf(battle, 'escort');
}

export function tuningOf({ catalogue }: Battle): EscortTuning {
  return catalogue.battleTuning.escort;
}
