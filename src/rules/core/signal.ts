export type Unsubscribe = () => void;

export interface Signal<Value> {
  listen: (listener: (value: Value) => void) => Unsubscribe;
  raise: (value: Value) => void;
  clear: () => void;
}

export function createSignal<Value = void>(): Signal<Value> {
  const listeners = new Set<(value: Value) => void>();
  return {
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    raise: (value) => listeners.forEach((listener) => listener(value)),
    clear: () => listeners.clear(),
  };
}
