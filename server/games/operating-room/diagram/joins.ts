import type { DiagramNode, Flow } from "./diagram.ts";
import type { Layout } from "./layout.ts";
import type { Tokens } from "./tokens.ts";

/** When a gateway that merges flows lets a token through. */
export class Joins {
  readonly #upstream = new Map<Flow, Set<DiagramNode>>();

  constructor(private readonly layout: Layout) {}

  /** Takes one token from each input that has any, if the gateway is ready. */
  fire(gateway: DiagramNode, tokens: Tokens): boolean {
    const inputs = [...this.layout.station(gateway).inputs];
    const isReady =
      gateway.kind === "parallel"
        ? inputs.every(([, place]) => tokens.has(place))
        : !this.#expectsMore(gateway, inputs, tokens);
    if (isReady) for (const [, place] of inputs) tokens.take(place);
    return isReady;
  }

  /** An inclusive join waits for each token that can come to an empty input and to no full one (BPMN 2.0, 13.3.3). */
  #expectsMore(gateway: DiagramNode, inputs: [Flow, number][], tokens: Tokens): boolean {
    const full = inputs.filter(([, place]) => tokens.has(place));
    const leadsTo = (holder: DiagramNode, some: [Flow, number][]) =>
      some.some(([flow]) => this.#upstreamOf(flow, gateway).has(holder));
    return tokens.holdersIn(gateway.process).some((holder) => leadsTo(holder, inputs) && !leadsTo(holder, full));
  }

  #upstreamOf(flow: Flow, gateway: DiagramNode): Set<DiagramNode> {
    const { graph } = this.layout;
    const upstream = this.#upstream.get(flow) ?? graph.upstreamOf([graph.node(flow.from)], gateway);
    this.#upstream.set(flow, upstream);
    return upstream;
  }
}
