import { catcherOf, undoersOf } from "./catching.ts";
import { type DiagramNode, type Flow, type Trigger, throws, triggerOf } from "./diagram.ts";
import { RISING } from "./graph.ts";
import type { Joins } from "./joins.ts";
import type { Layout } from "./layout.ts";
import type { Step } from "./step.ts";
import { type Marking, Tokens } from "./tokens.ts";

/** No diagram within the limit on nodes passes this many nodes between two steps, unless it spins. */
const MOST_HOPS = 100_000;

/** Thrown for a loop with no task or choice in it. The reader reports it, so play never meets one. */
export class EndlessLoop extends Error {
  constructor(readonly node: DiagramNode) {
    super(`Tokens circle through ${node.id} for ever.`);
  }
}

/** All that follows from one step, until every token is at rest again: BPMN 2.0's execution semantics (chapter 13). */
export class Movement {
  /** The nodes that tokens came to, in order. */
  readonly visited: DiagramNode[] = [];
  /** Whether a token was withdrawn, which can rob another step of its turn. */
  cancels = false;
  readonly #tokens: Tokens;
  #moving: Flow[] = [];
  readonly #signals: Trigger[] = [];

  constructor(
    private readonly layout: Layout,
    private readonly joins: Joins,
    marking: Marking,
  ) {
    this.#tokens = new Tokens(layout, marking);
  }

  get marking(): Marking {
    return this.#tokens.marking;
  }

  /** Starts each process that neither a call nor a message has to start. */
  begin(): this {
    for (const [scope, { isDormant }] of this.layout.openings) {
      if (!isDormant && this.layout.graph.ownersOf(scope).length === 0) this.#open(scope);
    }
    return this.#settle();
  }

  do({ node, place, effect }: Step): this {
    if (effect.type !== "happen") this.#tokens.take(place);
    if (effect.type === "happen") this.#occur(node);
    else if (effect.type === "work") this.#endPass(node);
    else if (effect.type === "again") this.#work(node);
    else if (effect.type === "stop") this.#finish(node);
    else if (effect.type === "start") this.#enter(node);
    else if (effect.type === "go-on") this.#sendPicked(node);
    else if (effect.type === "take") this.#moving.push(effect.flow);
    else if (effect.type === "pick") this.#pick(node, effect.flow);
    else if (effect.type === "win") this.#admit(this.#visit(this.layout.graph.node(effect.flow.to)));
    return this.#settle();
  }

  #settle(): this {
    do {
      for (let flow = this.#moving.shift(); flow; flow = this.#moving.shift()) this.#arrive(flow);
    } while (this.#broadcast() || this.#wake());
    return this;
  }

  #arrive(flow: Flow): void {
    const node = this.layout.graph.node(flow.to);
    if (!this.#tokens.put(this.layout.station(node).inputs.get(flow))) this.#enter(node);
    else if (node.kind === "parallel" && this.joins.fire(node, this.#tokens)) this.#enter(node);
  }

  /** Moves one token whose wait is over. Messages go first, since one may reach a scope that is about to end. */
  #wake(): boolean {
    const tokens = this.#tokens;
    const places = tokens.held.map((place) => this.layout.place(place));
    for (const { node, use } of places) {
      if (use === "mailbox" && this.#occur(node)) return tokens.take(this.layout.station(node).mailbox);
    }
    const isEmpty = (scope?: string) => !places.some(({ node, holdsTokens }) => holdsTokens && node.process === scope);
    for (const { node, use } of places) {
      if (use === "running" && isEmpty(node.body)) {
        tokens.take(this.layout.station(node).running);
        this.#endPass(node);
      } else if (use === "work" && node.body && !tokens.runnerOf(node.body)) {
        tokens.take(this.layout.station(node).work);
        tokens.put(this.layout.station(node).running);
        this.#open(node.body);
      } else if (use === "input" && node.kind === "inclusive" && this.joins.fire(node, tokens)) this.#enter(node);
      else if (use !== "undoing" || !this.#undoNext(node)) continue;
      return true;
    }
    return false;
  }

  #open(scope: string, start?: DiagramNode): void {
    const { starts = [], loose = [], choice } = this.layout.openings.get(scope) ?? {};
    for (const node of this.#tokens.put(choice) ? loose : [...(start ? [start] : starts.slice(0, 1)), ...loose])
      this.#enter(node);
  }

  #visit(node: DiagramNode): DiagramNode {
    if (this.visited.push(node) > MOST_HOPS) throw new EndlessLoop(node);
    return node;
  }

  #enter(node: DiagramNode): void {
    if (!this.#tokens.put(this.layout.station(this.#visit(node)).gate)) this.#admit(node);
  }

  #admit(node: DiagramNode): void {
    if (node.repeats?.least !== 0) this.#work(node);
    else if (!this.#tokens.put(this.layout.station(node).again)) this.#finish(node);
  }

  #work(node: DiagramNode): void {
    const { work, undoing } = this.layout.station(node);
    if (undoing !== undefined && triggerOf(node, "cancel")) this.#cancel(node.process);
    if (!this.#tokens.put(work ?? undoing)) this.#finish(node);
  }

  #endPass(node: DiagramNode): void {
    const { passes, again } = this.layout.station(node);
    const made = this.#tokens.put(passes) ? this.#tokens.count(passes) : 1;
    if (!node.repeats || made === node.repeats.most) this.#finish(node);
    else if (!this.#tokens.put(again)) this.#work(this.#visit(node));
  }

  #finish(node: DiagramNode): void {
    const { passes, reply } = this.layout.station(node);
    this.#tokens.empty(passes);
    for (const receiver of this.layout.graph.receiversOf(node)) this.#tokens.put(this.layout.station(receiver).mailbox);
    if (!this.#tokens.put(reply)) this.#leave(node);
  }

  #leave(node: DiagramNode): void {
    const { flows, choice, reached } = this.layout.station(node);
    this.#tokens.mark(reached);
    for (const event of undoersOf(this.layout.graph, node)) this.#tokens.mark(this.layout.station(event).undoable);
    this.#tokens.put(choice);
    this.#moving.push(...flows);
    for (const trigger of (throws(node) && node.triggers) || []) {
      if (trigger.type === "terminate") this.#cancel(node.process);
      else if (trigger.type === "signal") this.#signals.push(trigger);
      else if (trigger.type === "link") this.#enter(this.layout.graph.landingOf(node) as DiagramNode);
      else if (RISING.includes(trigger.type)) this.#raise(trigger, node.process);
    }
  }

  /** The choice stays open while there is another flow to pick. The default flow goes alone. */
  #pick(node: DiagramNode, flow: Flow): void {
    const { picked, choice } = this.layout.station(node);
    if (!this.#tokens.put(picked.get(flow))) this.#moving.push(flow);
    else if ([...picked.values()].every((place) => this.#tokens.has(place))) this.#sendPicked(node);
    else this.#tokens.put(choice);
  }

  #sendPicked(node: DiagramNode): void {
    for (const [flow, place] of this.layout.station(node).picked) if (this.#tokens.take(place)) this.#moving.push(flow);
  }

  /** What a node waits for has come. False when it is not waiting just now. */
  #occur(node: DiagramNode): boolean {
    const { graph, causes, openings } = this.layout;
    const tokens = this.#tokens;
    const { gate, reply, races } = this.layout.station(node);
    const handler = graph.handlerOf(node);
    if (node.host) return this.#strike(node, graph.node(node.host));
    if (handler) return tokens.isListening(handler.process) && this.#handle(node);

    if (tokens.take(reply)) this.#leave(node);
    else if (tokens.take(gate)) this.#admit(node);
    else if (races.some((place) => tokens.take(place))) this.#admit(this.#visit(node));
    else if (!causes.instantiates(node)) return false;
    else {
      if (node.kind === "start" && openings.get(node.process)?.isDormant) this.#open(node.process);
      this.#enter(node);
    }
    return true;
  }

  #strike(boundary: DiagramNode, host: DiagramNode): boolean {
    const place = this.#tokens.underWayAt(host);
    if (place === undefined) return false;
    if (boundary.interrupts) {
      const { running, passes } = this.layout.station(host);
      this.#tokens.take(place);
      this.#tokens.empty(passes);
      if (place === running) this.#cancel(host.body as string);
      else this.cancels = true;
    }
    this.#enter(boundary);
    return true;
  }

  #handle(start: DiagramNode): true {
    const handler = this.layout.graph.node(start.process);
    if (start.interrupts) this.#cancel(handler.process);
    const { running, work } = this.layout.station(handler);
    const isBusy = this.#tokens.has(running);
    this.#tokens.put(isBusy ? work : running);
    this.#visit(handler);
    if (!isBusy) this.#open(start.process, start);
    return true;
  }

  /** Only those that are waiting at the time hear a signal. */
  #broadcast(): boolean {
    const signal = this.#signals.shift();
    for (const node of signal ? this.layout.graph.catchersOf(signal) : []) this.#occur(node);
    return signal !== undefined;
  }

  /** The standard leaves open what an uncaught error does beyond ending its own scope. Here, nothing. */
  #raise(trigger: Trigger, scope: string): void {
    const { graph } = this.layout;
    const catcher = catcherOf(graph, this.#tokens, trigger, scope);
    if (catcher?.host) this.#strike(catcher, graph.node(catcher.host));
    else if (catcher) this.#handle(catcher);
    else if (trigger.type !== "escalation") this.#cancel(scope);
  }

  /** Handlers run one at a time, and then the event that set them off goes on. False while one is at work. */
  #undoNext(node: DiagramNode): boolean {
    const { graph } = this.layout;
    const { compensates, undoing } = this.layout.station(node);
    const handlers = compensates.flatMap((event) => graph.handlerOf(event) ?? graph.after(event));
    if (handlers.some((handler) => this.#tokens.holdersIn(handler.process).includes(handler))) return false;
    const next = compensates.find((event) => this.#tokens.take(this.layout.station(event).undoable));
    if (next) this.#enter(graph.handlerOf(next) ?? next);
    else if (this.#tokens.take(undoing)) this.#finish(node);
    return true;
  }

  #cancel(scope: string): void {
    const working = () => this.#tokens.held.filter((place) => this.layout.place(place).use !== "running").length;
    const before = working();
    const scopes = this.#tokens.withdraw(scope);
    this.#moving = this.#moving.filter(({ to }) => !scopes.includes(this.layout.graph.node(to).process));
    this.cancels ||= working() < before;
  }
}
