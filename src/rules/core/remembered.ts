/** `work`, done once for each key. For what follows from an object that never changes. */
export function remembered<Key extends object, Value extends object>(
  work: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    let value = known.get(key);
    if (!value) {
      value = work(key);
      known.set(key, value);
    }
    return value;
  };
}
