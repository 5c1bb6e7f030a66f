import type { Point } from '../../core/geometry';
import type { Phrase } from '../../core/phrase';

/** What each kind of battle keeps while it is fought. A kind adds its own entry by augmenting this. */
export interface Tasks {
  hold: object;
}

export type KindId = keyof Tasks;

/** For a save's schema, which must not load the kinds' rules. */
export const KIND_IDS = ['hold', 'escort', 'raid', 'breakdown', 'rescue', 'night', 'boss'] as const;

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

/** For a kind's own hooks, which run only in battles of that kind. */
export function taskOf<Id extends KindId>(
  { state }: { readonly state: { task: Task } },
  kind: Id,
): Task<Id> {
  if (state.task.kind !== kind) throw new Error(`This battle is no ${kind}`);
  return state.task as Task<Id>;
}
