import { type DiagramNode, triggerOf } from "./diagram.ts";
import type { Graph } from "./graph.ts";

/** What makes each node go ahead: a token alone, something that the diagram itself does, or the world outside. */
export class Causes {
  readonly #askers: Set<DiagramNode>;

  constructor(private readonly graph: Graph) {
    this.#askers = this.#findAskers();
  }

  /** It takes messages from other nodes. An activity that also hears from outside never has to wait for one. */
  hasMailbox(node: DiagramNode): boolean {
    return this.graph.sendersOf(node).length > 0 && (isCatching(node) || !this.graph.messageFromOutside(node));
  }

  /** It sends its message first, and then waits for the answer. */
  asks(node: DiagramNode): boolean {
    return this.#askers.has(node);
  }

  /** A message or a throw of the diagram's own lets it go ahead. */
  fromInside(node: DiagramNode): boolean {
    return (this.hasMailbox(node) && !this.asks(node)) || this.graph.hasThrower(node);
  }

  /** The diagram does not make this event happen, or not always, so a player must. */
  fromOutside(node: DiagramNode): boolean {
    if (!isCatching(node) || triggerOf(node, "link") || triggerOf(node, "compensate")) return false;
    if (this.graph.messageFromOutside(node) || triggerOf(node, "timer") || triggerOf(node, "conditional")) return true;
    // A signal that was thrown before the token came is lost, but anyone may broadcast it again.
    if (node.kind === "catch" && triggerOf(node, "signal")) return true;
    return !this.fromInside(node) && (node.kind !== "catch" || node.triggers !== undefined);
  }

  /** No token comes to it: each message or signal makes one. */
  instantiates(node: DiagramNode): boolean {
    const { graph } = this;
    const isLoose = graph.into(node).length === 0 && graph.ownersOf(node.process).length === 0;
    return isLoose && node.kind !== "boundary" && this.fromInside(node);
  }

  /** The start events among which a scope chooses as it begins, and the nodes that begin with it (BPMN 2.0, 13.2). */
  openingOf(scope: string): { starts: DiagramNode[]; loose: DiagramNode[]; isDormant: boolean } {
    const sources = this.graph.nodesIn(scope).filter((node) => this.graph.into(node).length === 0);
    const own = sources.filter((node) => !this.instantiates(node) || (node.kind === "start" && this.fromOutside(node)));
    const starts = own.filter(({ kind }) => kind === "start");
    const loose = own.filter((node) => !NEVER_LOOSE.includes(node.kind) && !node.undoes && !triggerOf(node, "link"));
    return { starts, loose, isDormant: starts.length === 0 && sources.some(({ kind }) => kind === "start") };
  }

  /**
   * A drawing does not say whether an activity receives or sends first. Each receives first, unless its message could
   * then never be sent: this walks the diagram, and wherever all is held up lets one waiting sender ask.
   */
  #findAskers(): Set<DiagramNode> {
    const { graph } = this;
    const [askers, passed, heard, waiting] = [nodeSet(), nodeSet(), nodeSet(), nodeSet()];
    const arrivals = graph.diagram.nodes.filter((node) => graph.into(node).length === 0 && !node.host);
    const send = (node: DiagramNode) => {
      for (const receiver of graph.receiversOf(node)) {
        heard.add(receiver);
        if (waiting.delete(receiver)) arrivals.push(receiver);
      }
    };
    const mayAsk = (node: DiagramNode) =>
      (node.kind === "task" || node.kind === "sub-process") && !askers.has(node) && graph.receiversOf(node).length > 0;

    for (;;) {
      for (let node = arrivals.pop(); node; node = arrivals.pop()) {
        if (passed.has(node)) continue;
        if (this.hasMailbox(node) && !heard.has(node)) {
          waiting.add(node);
          arrivals.push(...graph.boundariesOf(node));
        } else {
          passed.add(node);
          send(node);
          arrivals.push(...graph.after(node));
        }
      }
      const candidates = [...waiting].filter(mayAsk);
      const frees = (node: DiagramNode) => graph.receiversOf(node).some((receiver) => waiting.has(receiver));
      const likely = candidates.filter(frees);
      // One that a token comes to is likelier to ask than one that only a message leads to.
      const asker = likely.find((node) => graph.into(node).length > 0) ?? likely[0] ?? candidates[0];
      if (!asker) return askers;
      askers.add(asker);
      send(asker);
    }
  }
}

const NEVER_LOOSE: DiagramNode["kind"][] = ["start", "end", "boundary", "event-sub-process"];

const isCatching = ({ kind }: DiagramNode) => kind === "start" || kind === "catch" || kind === "boundary";

const nodeSet = () => new Set<DiagramNode>();
