import isEqual from 'fast-deep-equal';
import type { Battle } from '../../../rules/battle/battle';

/** Copies what one panel shows out of the simulation. It must share nothing that a tick mutates. */
export type View<Value> = (battle: Battle) => Value;

/** A store for `useSyncExternalStore`. Its value is replaced only when its contents change. */
export interface Slice<Value> {
  readonly subscribe: (listener: () => void) => () => void;
  readonly get: () => Value;
}

export interface ViewSource {
  readonly battle: Battle;
  /** Calls the listener after each command, and now and then as ticks pass. */
  readonly onChange: (listener: () => void) => () => void;
}

/** A slice costs nothing while nobody is subscribed to it. */
export function sliceOf<Value>(source: ViewSource, view: View<Value>): Slice<Value> {
  let value = view(source.battle);

  function update(listener: () => void): void {
    const next = view(source.battle);
    if (!isEqual(next, value)) value = next;
    listener();
  }

  return {
    get: () => value,
    subscribe(listener) {
      update(listener);
      return source.onChange(() => update(listener));
    },
  };
}
