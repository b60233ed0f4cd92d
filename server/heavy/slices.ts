/** The longest that heavy work keeps the event loop at a time, bar one step that takes longer. */
const SLICE_MS = 5;

/** Each takes one step, and says whether it has more. */
const waiting: (() => boolean)[] = [];

/**
 * Runs work that must stay on the rooms' thread, because it needs loaded rules. All such work shares one slice in each
 * turn of the event loop, so ten debriefs at once delay a tick no more than one does.
 */
export function inSlices<Result>(work: Generator<void, Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    function step(): boolean {
      try {
        const next = work.next();
        if (next.done) resolve(next.value);
        return !next.done;
      } catch (failure) {
        reject(failure);
        return false;
      }
    }
    if (waiting.push(step) === 1) setImmediate(slice);
  });
}

function slice(): void {
  const step = waiting[0] as () => boolean;
  const end = performance.now() + SLICE_MS;
  let more = step();
  while (more && performance.now() < end) more = step();
  waiting.shift();
  if (more) waiting.push(step);
  if (waiting.length > 0) setImmediate(slice);
}
