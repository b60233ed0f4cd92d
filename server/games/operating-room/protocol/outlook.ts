import { DECAY } from "../../../ai/mcts/problem.ts";
import { Recent } from "../../../ai/recent.ts";
import { triggerOf } from "../diagram/diagram.ts";
import { explore, MOST_VISITS_IN_PLAY, stepsTo, type Visit } from "../diagram/exploration.ts";
import type { Place } from "../diagram/layout.ts";
import type { Step } from "../diagram/net.ts";
import type { Act, Protocol, Situation } from "./protocol.ts";

/** Teammates weigh the same moves. */
const KEPT_PROSPECTS = 256;
/** A drill has no endings to tell good from bad, and its shortest way is often to give up with an error. */
const WORTH_AFTER_AN_ERROR = 0.5;

type Prospect = { value: number; way: Step[] };

/**
 * Looks ahead along one order of the parallel steps, in time that grows with the protocol's length rather than with
 * the number of its states. It is exact when no step's needs or token depend on that order.
 */
export class Outlook {
  readonly #prospects = new Recent<Prospect>(KEPT_PROSPECTS);
  readonly #failures: number[];

  constructor(
    private readonly protocol: Protocol,
    private readonly key: (situation: Situation) => string,
  ) {
    const isFailure = ({ use, node }: Place) =>
      use === "reached" && (triggerOf(node, "error") ?? triggerOf(node, "cancel"));
    this.#failures = protocol.net.layout.places.flatMap((place, number) => (isFailure(place) ? number : []));
  }

  /** The best way on, and what a mandatory node would be worth: its ending's value times 0.99^d, d steps away. */
  from(situation: Situation): Prospect {
    return this.#prospects.get(this.key(situation), () => {
      const most = this.#worthOf(situation);
      let best: Prospect = { value: 0, way: [] };
      let [decay, depth] = [1, 0];
      for (const visit of this.#ahead(situation)) {
        if (visit.depth > depth) [decay, depth] = [decay * DECAY, visit.depth];
        if (decay * most <= best.value) break;
        const ending = this.protocol.ending(visit.state);
        const value = ending ? ending.value * decay * this.#worthOf(visit.state) : 0;
        if (value > best.value) best = { value, way: stepsTo(visit) };
      }
      return best;
    });
  }

  /** The tasks of the best way that are due, where doing one first can change nothing else. They need no look ahead. */
  sureTasks(situation: Situation): Act[] {
    const { protocol } = this;
    const { net } = protocol;
    if (!protocol.isBare || net.turns.hasTiming) return [];
    const { way } = this.from(situation);
    if (way.some(({ optional }) => optional)) return [];
    const isSure = (step: Step) =>
      step.kind === "task" && way.includes(step) && !net.move(situation.marking, step).cancels;
    return protocol.moves(situation).filter(({ step }) => step && isSure(step));
  }

  get deadEnds(): Situation[] {
    const { protocol } = this;
    const situations = [...this.#ahead(protocol.start)].map(({ state }) => state);
    return situations.filter((situation) => !protocol.ending(situation) && protocol.moves(situation).length === 0);
  }

  /** True when parallel branches alone make more states than this, which spares listing them to find out. */
  hasMoreStatesThan(cap: number): boolean {
    let branches = 1;
    for (const situation of this.#onward(this.protocol.start, [])) {
      const moves = this.protocol.moves(situation);
      const places = [...new Set(moves.map(({ step }) => step?.place))];
      const lengthOf = (place: number | undefined) =>
        [
          ...this.#onward(
            situation,
            moves.filter(({ step }) => step?.place !== place),
          ),
        ].length;
      if (places.length > branches && places.reduce<number>((states, place) => states * lengthOf(place), 1) > cap) {
        return true;
      }
      branches = places.length;
    }
    return false;
  }

  #worthOf({ marking }: Situation): number {
    return this.protocol.isBare && this.#failures.some((place) => marking.includes(place)) ? WORTH_AFTER_AN_ERROR : 1;
  }

  /** One way on, taking no act twice and none of those `barred`. */
  *#onward(from: Situation, barred: Act[]): Generator<Situation> {
    const { protocol } = this;
    const taken = new Set(barred);
    for (let situation = from; !protocol.ending(situation); ) {
      yield situation;
      const act = protocol.moves(situation).find((move) => !taken.has(move));
      if (!act) return;
      taken.add(act);
      situation = protocol.perform(situation, act);
    }
  }

  *#ahead(start: Situation): Generator<Visit<Situation>> {
    const { protocol } = this;
    const { net } = protocol;
    const steps = (situation: Situation) => {
      const { marking } = situation;
      if (protocol.ending(situation) || net.turns.isCrowded(marking, start.marking)) return [];
      return net.turns.among(
        marking,
        protocol.moves(situation).flatMap(({ step }) => step ?? []),
      );
    };
    const key = (situation: Situation) =>
      protocol.isBare ? `${net.keyOf(situation.marking)} ${this.#worthOf(situation)}` : this.key(situation);
    const next = (situation: Situation, { id }: Step) => protocol.perform(situation, protocol.act(id));
    let count = 0;
    for (const visit of explore({ key, steps, next }, start)) {
      if (++count > MOST_VISITS_IN_PLAY) return;
      yield visit;
    }
  }
}
