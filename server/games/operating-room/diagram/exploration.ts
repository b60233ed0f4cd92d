import type { Marking, Net, Step } from "./net.ts";

/** A diagram that passes the check needs far fewer, unless the choices made have left it no way to finish. */
export const MOST_VISITS_IN_PLAY = 20_000;

export type Visit<State = Marking> = {
  state: State;
  /** The step that first led here, which is the end of a shortest way. */
  via?: { from: Visit<State>; step: Step };
  depth: number;
  sources: Visit<State>[];
};

export type Walk<State> = {
  key(state: State): string;
  steps(state: State): Step[];
  next(state: State, step: Step): State;
};

/** The states reachable from `start`, breadth first. A visit's `sources` are complete only once the walk is over. */
export function* explore<State>(walk: Walk<State>, start: State): Generator<Visit<State>> {
  const visits = new Map<string, Visit<State>>([[walk.key(start), { state: start, depth: 0, sources: [] }]]);
  for (const visit of visits.values()) {
    yield visit;
    for (const step of walk.steps(visit.state)) {
      const state = walk.next(visit.state, step);
      const key = walk.key(state);
      const next = visits.get(key) ?? { state, via: { from: visit, step }, depth: visit.depth + 1, sources: [] };
      next.sources.push(visit);
      visits.set(key, next);
    }
  }
}

export function stepsTo<State>(visit: Visit<State>): Step[] {
  const steps: Step[] = [];
  for (let via = visit.via; via; via = via.from.via) steps.push(via.step);
  return steps.reverse();
}

/** Every choice is tried, and every optional event at least once. */
export function exploreAll(net: Net, start: Marking, barred: readonly string[] = []): Generator<Visit> {
  const tried = new Set<Step>();
  const isNew = (step: Step) => !tried.has(step) && tried.add(step).has(step);
  return exploreMarkings(net, start, barred, (marking) => {
    const enabled = net.enabled(marking);
    const steps = net.turns.among(marking, enabled, isNew);
    // With no token to move, what starts alongside could otherwise be started without end.
    return steps === enabled ? steps.filter((step) => step.optional !== "alongside" || isNew(step)) : steps;
  });
}

/** An optional event happens only when nothing else can. */
function exploreCalmly(net: Net, start: Marking, barred: readonly string[]): Generator<Visit> {
  return exploreMarkings(net, start, barred, (marking) => {
    const enabled = net.enabled(marking);
    const usual = enabled.filter(({ optional }) => !optional);
    return usual.length > 0
      ? net.turns.among(marking, usual)
      : enabled.filter(({ optional }) => optional === "instead");
  });
}

function exploreMarkings(net: Net, start: Marking, barred: readonly string[], steps: Walk<Marking>["steps"]) {
  const walk: Walk<Marking> = {
    key: (marking) => net.keyOf(marking),
    steps: (marking) =>
      net.turns.isCrowded(marking, start) ? [] : steps(marking).filter(({ id }) => !barred.includes(id)),
    next: (marking, step) => net.fire(marking, step),
  };
  return explore(walk, start);
}

function wayToFinish(net: Net, visits: Iterable<Visit>): Step[] | undefined {
  let count = 0;
  for (const visit of visits) {
    if (net.isFinished(visit.state)) return stepsTo(visit);
    if (++count > MOST_VISITS_IN_PLAY) break;
  }
  return undefined;
}

/** The fewest steps that finish the diagram from this marking, with no needless event and none that is `barred`. */
export function stepsLeft(net: Net, marking: Marking, barred: readonly string[] = []): Step[] {
  const calmly = wayToFinish(net, exploreCalmly(net, marking, barred));
  return calmly ?? wayToFinish(net, exploreAll(net, marking, barred)) ?? [];
}

/** The optional events without which the diagram cannot finish, such as the only way out of a loop. */
export function neededEvents(net: Net, marking: Marking): Step[] {
  if (!net.steps.some(({ optional }) => optional) || wayToFinish(net, exploreCalmly(net, marking, []))) return [];
  return (wayToFinish(net, exploreAll(net, marking)) ?? []).filter(({ optional }) => optional);
}
