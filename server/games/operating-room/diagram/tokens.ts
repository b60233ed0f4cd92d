import type { DiagramNode } from "./diagram.ts";
import type { Layout, Use } from "./layout.ts";

/** Where the tokens are: one place number for each token or note, in ascending order. */
export type Marking = readonly number[];

/** While a token is in one of these, its activity has begun and not ended. */
const UNDER_WAY: Use[] = ["running", "work", "again", "reply", "gate"];

/** What has happened stays so when tokens are withdrawn. */
const LASTING: Use[] = ["reached", "mailbox", "undoable"];

/** A marking while it is being changed, and what can be asked of one. A place that is `undefined` holds nothing. */
export class Tokens {
  #held: number[];

  constructor(
    private readonly layout: Layout,
    marking: Marking,
  ) {
    this.#held = [...marking];
  }

  get held(): readonly number[] {
    return this.#held;
  }

  get marking(): Marking {
    return this.#held.sort((a, b) => a - b);
  }

  has(place: number | undefined): boolean {
    return place !== undefined && this.#held.includes(place);
  }

  count(place: number | undefined): number {
    return this.#held.filter((held) => held === place).length;
  }

  /** False when there is no such place. */
  put(place: number | undefined): boolean {
    return place !== undefined && this.#held.push(place) > 0;
  }

  /** False when it holds none. */
  take(place: number | undefined): boolean {
    const at = place === undefined ? -1 : this.#held.indexOf(place);
    if (at >= 0) this.#held.splice(at, 1);
    return at >= 0;
  }

  /** For a note that is either there or not. */
  mark(place: number | undefined): void {
    if (!this.has(place)) this.put(place);
  }

  empty(place: number | undefined): void {
    while (this.take(place));
  }

  /** Takes all that is going on in a scope, at any depth. Returns the scopes. */
  withdraw(scope: string): string[] {
    const places = this.#held.map((place) => this.layout.place(place));
    const inner = places.filter(({ node, use }) => node.process === scope && use === "running");
    this.#held = this.#held.filter((_, at) => {
      const { node, use } = places[at] as (typeof places)[number];
      return node.process !== scope || LASTING.includes(use);
    });
    return [scope, ...inner.flatMap(({ node }) => this.withdraw(node.body as string))];
  }

  /** The nodes of a scope that hold a token. */
  holdersIn(scope: string): DiagramNode[] {
    return this.#held
      .map((place) => this.layout.place(place))
      .filter(({ node, holdsTokens }) => holdsTokens && node.process === scope)
      .map(({ node }) => node);
  }

  /** The place of an activity's token, if it is under way. The queue of a sub-process is not. */
  underWayAt(node: DiagramNode): number | undefined {
    const station = this.layout.station(node);
    const uses = UNDER_WAY.filter((use) => use !== "work" || !node.body);
    return uses.map((use) => station[use as "work"]).find((place) => this.has(place));
  }

  /** The sub-process or call activity for which a scope is running. */
  runnerOf(scope: string): DiagramNode | undefined {
    return this.layout.graph.ownersOf(scope).find((owner) => this.has(this.layout.station(owner).running));
  }

  /** A scope's event sub-processes listen for as long as it runs, until one of them interrupts it. */
  isListening(scope: string): boolean {
    const { graph } = this.layout;
    const holders = this.holdersIn(scope);
    const hasInterrupted = (start: DiagramNode) => start.interrupts && holders.includes(graph.node(start.process));
    return holders.length > 0 && !graph.handlerStartsIn(scope).some(hasInterrupted);
  }
}
