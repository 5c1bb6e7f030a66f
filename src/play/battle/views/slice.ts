import isEqual from 'fast-deep-equal';
import type { Battle } from '../../../rules/battle/battle';
import type { FieldSource } from '../fieldSource';

/** Copies what one panel shows out of the simulation. It must share nothing that a tick mutates. */
export type View<Value> = (battle: Battle) => Value;

/** A store for `useSyncExternalStore`. Its value is replaced only when its contents change. */
export interface Slice<Value> {
  readonly subscribe: (listener: () => void) => () => void;
  readonly get: () => Value;
}

/** A slice costs nothing while nobody is subscribed to it. */
export function sliceOf<Value>(
  source: Pick<FieldSource, 'onChange'>,
  read: () => Value,
): Slice<Value> {
  let value = read();

  function update(listener: () => void): void {
    const next = read();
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
