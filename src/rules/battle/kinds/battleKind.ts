import type { Phrase } from '../../core/phrase';
import type { Battle } from '../battle';
import type { Mark } from '../marks';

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

/** The rules that make one kind of battle differ from another. Any of them is lost the same way. */
export interface BattleKind {
  /** Sets the field up, once the party is on it. */
  open(battle: Battle): Task;
  /** Runs once a tick while a wave does. */
  advance?(battle: Battle): void;
  /** While this holds, cleared waves bring no break, and wave time runs on. */
  keepsWaveOpen?(battle: Battle): boolean;
  isWon(battle: Battle): boolean;
  goal?(battle: Battle): Goal;
  marks?(battle: Battle): readonly Mark[];
}

/** For a kind's own hooks, which run only in battles of that kind. */
export function taskOf<Id extends KindId>({ state }: Battle, kind: Id): Task<Id> {
  if (state.task.kind !== kind) throw new Error(`This battle is no ${kind}`);
  return state.task as Task<Id>;
}
