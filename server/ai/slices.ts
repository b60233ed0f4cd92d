/** The same work with fewer yields, since each costs a live room a turn of the event loop. */
export function* inSlicesOf<Result>(count: number, work: Generator<void, Result>): Generator<void, Result> {
  for (let done = 1; ; done++) {
    const next = work.next();
    if (next.done) return next.value;
    if (done % count === 0) yield;
  }
}

/** Only the first slices of some work that can be taken up again. */
export function* firstSlices(count: number, work: Generator<void, unknown>): Generator<void, undefined> {
  for (let done = 0; done < count && !work.next().done; done++) yield;
}
