import { type MandatoryNodes, mandatoryNodes } from "../../../ai/mcts/mandatory.ts";
import { DECAY, type Problem } from "../../../ai/mcts/problem.ts";
import { Search } from "../../../ai/mcts/search.ts";
import type { Random } from "../../../ai/random.ts";
import { Outlook } from "./outlook.ts";
import type { Act, Protocol, Situation } from "./protocol.ts";

/** Four parallel branches of ten tasks make 14,641. */
const MOST_MANDATORY_NODES = 20_000;
export const BUDGET = { iterations: 100, slice: 200 };
/**
 * Playouts do tasks before remedies, because a later step may make a remedy needless. They leave decisions for last,
 * because a decision cannot be taken back and a remedy may open a better way.
 */
const PRIORS = { task: 8, event: 8, remedy: 1, decision: 1 / 64 };

/** Puts a protocol to the search. It plans for the whole team, trusting every seat to do its part. */
export class Planner {
  readonly problem: Problem<Situation, Act>;
  readonly #outlook: Outlook;
  #walked?: { nodes: MandatoryNodes; deadEnds: Situation[] };

  constructor(private readonly protocol: Protocol) {
    this.problem = {
      key: ({ world, expected, marking }) => world + (world === expected ? "" : expected) + marking.join(),
      moves: (situation) => protocol.moves(situation),
      next: (situation, act) => protocol.perform(situation, act),
      ending: (situation) => protocol.ending(situation)?.value,
      prior: (situation, act) => PRIORS[act.step && protocol.isDue(situation, act) ? act.step.kind : "remedy"],
    };
    this.#outlook = new Outlook(protocol, this.problem.key);
  }

  /** Empty for a protocol with too many states to list. */
  get mandatory(): MandatoryNodes {
    return this.#walk().nodes;
  }

  /** Where a team that has done nothing wrong would be left with no move. */
  get deadEnds(): Situation[] {
    const { nodes, deadEnds } = this.#walk();
    return nodes.size > 0 ? deadEnds : [...deadEnds, ...this.#outlook.deadEnds];
  }

  /** Left until it is wanted, so that a server does not start by planning every case on offer. */
  #walk() {
    this.#walked ??= this.#outlook.hasMoreStatesThan(MOST_MANDATORY_NODES)
      ? { nodes: new Map(), deadEnds: [] }
      : mandatoryNodes(this.problem, this.protocol.start, MOST_MANDATORY_NODES);
    return this.#walked;
  }

  *plan(situation: Situation, random: Random): Generator<void, Search<Situation, Act>> {
    if (this.protocol.isBare || this.mandatory.size === 0) {
      const guided = this.#searchByOutlook(situation, random);
      // One move may cost a whole look ahead.
      yield* guided.run({ ...BUDGET, slice: 1 });
      if (this.protocol.isBare || guided.best().length > 0) return guided;
    }
    const search = new Search(this.problem, this.mandatory, situation, random);
    yield* search.run(BUDGET);
    return search;
  }

  /** Values each state on the protocol as the search meets it, in place of a list of them all. */
  #searchByOutlook(root: Situation, random: Random): Search<Situation, Act> {
    const { problem } = this;
    const worth = (situation: Situation) => this.#outlook.from(situation).value;
    const sure = this.#outlook.sureTasks(root);
    const known = new Map(sure.map((task) => [problem.key(problem.next(root, task)), worth(root) / DECAY]));
    const ending = (situation: Situation) =>
      situation === root || situation.world !== situation.expected ? problem.ending(situation) : worth(situation);
    return new Search({ ...problem, ending }, known, root, random);
  }

  planAtOnce(situation: Situation, random: Random): Search<Situation, Act> {
    const planning = this.plan(situation, random);
    for (;;) {
      const { done, value } = planning.next();
      if (done) return value;
    }
  }
}
