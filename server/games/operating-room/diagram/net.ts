import type { Diagram, DiagramNode } from "./diagram.ts";
import { Graph } from "./graph.ts";
import { Joins } from "./joins.ts";
import { Layout, type Place } from "./layout.ts";
import { Movement } from "./movement.ts";
import type { Step } from "./step.ts";
import { type Marking, Tokens } from "./tokens.ts";
import { Turns } from "./turns.ts";

export { EndlessLoop } from "./movement.ts";
export type { Marking, Step };

/** BPMN's token rules. Events and gateways that need no player pass a token on at once. */
export class Net {
  readonly graph: Graph;
  readonly layout: Layout;
  /** All that a player can be asked to do. A script needs an action for each. */
  readonly steps: Step[];
  readonly turns: Turns;
  readonly #joins: Joins;
  #opening?: Movement;

  constructor(diagram: Diagram) {
    this.graph = new Graph(diagram);
    this.layout = new Layout(this.graph);
    this.steps = this.layout.steps;
    this.turns = new Turns(this);
    this.#joins = new Joins(this.layout);
  }

  /** What happens before anyone has done anything. */
  get opening(): Movement {
    this.#opening ??= new Movement(this.layout, this.#joins, []).begin();
    return this.#opening;
  }

  get start(): Marking {
    return this.opening.marking;
  }

  /** The steps that can be taken, each once. The optional ones are among them. */
  enabled(marking: Marking): Step[] {
    const steps: Step[] = [];
    marking.forEach((place, at) => {
      if (place === marking[at - 1]) return;
      for (const step of this.layout.place(place).steps) if (this.#allows(marking, step)) steps.push(step);
    });
    if (this.layout.interruptions.size > 0) steps.push(...this.#interruptions(marking));
    return steps;
  }

  isEnabled(marking: Marking, step: Step): boolean {
    if (step.place === undefined) return this.#interruptions(marking).includes(step);
    return marking.includes(step.place) && this.#allows(marking, step);
  }

  move(marking: Marking, step: Step): Movement {
    return new Movement(this.layout, this.#joins, marking).do(step);
  }

  fire(marking: Marking, step: Step): Marking {
    return this.move(marking, step).marking;
  }

  isFinished(marking: Marking): boolean {
    return marking.every((place) => !this.layout.place(place).holdsTokens);
  }

  placesAt(marking: Marking): Place[] {
    return marking.map((place) => this.layout.place(place));
  }

  /** The nodes that hold tokens, with the end events that have been reached. */
  nodesAt(marking: Marking): DiagramNode[] {
    return this.placesAt(marking)
      .filter(({ use, holdsTokens }) => holdsTokens || use === "reached")
      .map(({ node }) => node);
  }

  /** Markings that differ only in the end events reached have the same future, and the same key. */
  keyOf(marking: Marking): string {
    return marking.filter((place) => this.layout.place(place).use !== "reached").join();
  }

  /** At an inclusive gateway a flow is picked once, the default only alone, and at least one before going on. */
  #allows(marking: Marking, { node, effect }: Step): boolean {
    if (effect.type !== "pick" && effect.type !== "go-on") return true;
    const { picked } = this.layout.station(node);
    const own = effect.flow && picked.get(effect.flow);
    if (own !== undefined) return !marking.includes(own);
    return [...picked.values()].some((place) => marking.includes(place)) === (effect.type === "go-on");
  }

  #interruptions(marking: Marking): Step[] {
    const { graph, layout } = this;
    const tokens = new Tokens(layout, marking);
    const live = this.placesAt(marking).filter(({ holdsTokens }) => holdsTokens);
    const holders = new Set(live.map(({ node }) => node));
    const boundaries = [...holders].flatMap((node) =>
      graph.boundariesOf(node).filter(() => tokens.underWayAt(node) !== undefined),
    );
    const starts = [...new Set([...holders].map(({ process }) => process))].flatMap((scope) =>
      graph
        .handlerStartsIn(scope)
        .filter(({ process }) => !holders.has(graph.node(process)) && tokens.isListening(scope)),
    );
    return [...boundaries, ...starts].flatMap(({ id }) => layout.interruptions.get(id) ?? []);
  }
}
