import { DECAY } from "../../../ai/mcts/problem.ts";
import { Recent } from "../../../ai/recent.ts";
import { explore, MOST_VISITS_IN_PLAY, type Visit } from "../diagram/exploration.ts";
import type { Step } from "../diagram/net.ts";
import type { Act, Protocol, Situation } from "./protocol.ts";

/** Teammates weigh the same moves. */
const KEPT_VALUES = 256;

/**
 * Looks ahead along one order of the parallel steps, in time that grows with the protocol's length rather than with
 * the number of its states. It is exact when no step's needs or token depend on that order.
 */
export class Outlook {
  readonly #values = new Recent<number>(KEPT_VALUES);

  constructor(
    private readonly protocol: Protocol,
    private readonly key: (situation: Situation) => string,
  ) {}

  /** What a mandatory node would be worth here: the best ending's value times 0.99^d, d steps away. */
  valueOf(situation: Situation): number {
    return this.#values.get(this.key(situation), () => {
      let [best, decay, depth] = [0, 1, 0];
      for (const visit of this.#ahead(situation)) {
        if (visit.depth > depth) [decay, depth] = [decay * DECAY, visit.depth];
        if (decay <= best) break;
        best = Math.max(best, (this.protocol.ending(visit.state)?.value ?? 0) * decay);
      }
      return best;
    });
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
    const key = (situation: Situation) => (protocol.isBare ? net.keyOf(situation.marking) : this.key(situation));
    const next = (situation: Situation, { id }: Step) => protocol.perform(situation, protocol.act(id));
    let count = 0;
    for (const visit of explore({ key, steps, next }, start)) {
      if (++count > MOST_VISITS_IN_PLAY) return;
      yield visit;
    }
  }
}
