import type { Point, Tile } from '../../core/geometry';
import type { Phrase } from '../../core/phrase';
import type { Battle } from '../battle';
import type { Mark } from '../marks';
import type { Defender, Enemy, HeroUnit } from '../units';

/** What each kind of battle keeps while it is fought. A kind adds its own entry by augmenting this. */
export interface Tasks {
  hold: object;
}

export type KindId = keyof Tasks;

export type Task<Id extends KindId = KindId> = {
  [Each in Id]: { readonly kind: Each } & Tasks[Each];
}[Id];

/** What the player is to do now, and how much of it is done. */
export interface Goal {
  readonly says: Phrase;
  readonly done: number;
  readonly total: number;
}

/** In units. One that has gone out has a radius of 0. */
export interface Light extends Readonly<Point> {
  readonly radius: number;
  /** The unit that it moves with. */
  readonly bearerId?: number;
}

export interface Darkness {
  readonly lights: readonly Light[];
  /** How far the sky has paled, in percent. */
  readonly twilight: number;
}

/** The rules that make one kind of battle differ from another. Any of them is lost the same way. */
export interface BattleKind {
  /** Sets the field up, once the party is on it. */
  open(battle: Battle): Task;
  /** Runs once a tick while a wave does. */
  advance?(battle: Battle): void;
  /** While this holds, cleared waves bring no break, and wave time runs on. */
  keepsWaveOpen?(battle: Battle): boolean;
  /** Whether the party has set about its task, which starts the first wave uncalled. */
  isBegun?(battle: Battle): boolean;
  /** No hero, tower or card can single out an enemy for which this holds. */
  hides?(battle: Battle, enemy: Enemy): boolean;
  /** Such a hero neither fights nor plays its cards. */
  hasHandsFull?(battle: Battle, hero: HeroUnit): boolean;
  /** Whom an enemy goes for, before any hero that it detects. */
  preyOf?(battle: Battle, enemy: Enemy): Defender | undefined;
  /** Runs as an enemy is killed, whether by a tick or by a command. */
  killed?(battle: Battle, enemy: Enemy): void;
  /** Whether the kind, and not their triggers, decides what bosses do. */
  readonly drivesBosses?: boolean;
  /** Where a hero who is sent to a tile really goes. */
  steer?(battle: Battle, hero: HeroUnit, tile: Tile): Tile;
  /** For a kind whose waves keep to a timetable. */
  ticksToNextWave?(battle: Battle): number | null;
  /** Once the first has been called, no wave can be: the kind starts them. */
  readonly startsOwnWaves?: boolean;
  /** Runs once a hero has been ordered to move. */
  hearOrder?(battle: Battle, hero: HeroUnit): void;
  /** Whether heroes have work all over the field, so that all of it should be in view. */
  readonly isFarFlung?: boolean;
  isWagonLame?(battle: Battle): boolean;
  darkness?(battle: Battle): Darkness | null;
  isWon(battle: Battle): boolean;
  goal?(battle: Battle): Goal;
  marks?(battle: Battle): readonly Mark[];
}

/** For a kind's own hooks, which run only in battles of that kind. */
export function taskOf<Id extends KindId>({ state }: Battle, kind: Id): Task<Id> {
  if (state.task.kind !== kind) throw new Error(`This battle is no ${kind}`);
  return state.task as Task<Id>;
}
