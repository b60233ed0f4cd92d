/** Works a value out once for each key, for as long as the key lives. */
export function remembered<Key extends object, Value>(known: WeakMap<Key, Value>, key: Key, work: () => Value): Value {
  const value = known.get(key);
  if (value !== undefined) return value;
  const fresh = work();
  known.set(key, fresh);
  return fresh;
}
