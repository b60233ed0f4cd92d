export const MOST_UNDOS = 200;
/** A longer pause in typing starts a new step. */
const GESTURE_MS = 1_500;

export type History<Value> = {
  past: readonly Value[];
  present: Value;
  future: readonly Value[];
  last?: { gesture: string; at: number };
};

export function changed<Value>(
  history: History<Value>,
  present: Value,
  gesture: string | undefined,
  at: number,
): History<Value> {
  const { past, last } = history;
  const goesOn = last !== undefined && last.gesture === gesture && at - last.at < GESTURE_MS;
  return {
    past: goesOn ? past : [...past, history.present].slice(-MOST_UNDOS),
    present,
    future: [],
    ...(gesture === undefined ? {} : { last: { gesture, at } }),
  };
}

export function undone<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past.at(-1) as Value, future: [present, ...future] };
}

export function redone<Value>(history: History<Value>): History<Value> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0] as Value, future: future.slice(1) };
}
