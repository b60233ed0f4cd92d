import {
  catches,
  type Diagram,
  type DiagramNode,
  type Flow,
  type Message,
  type Trigger,
  throws,
  triggerOf,
} from "./diagram.ts";

/** What leads to what in a diagram. It knows nothing of tokens. */
export class Graph {
  readonly #nodes: Map<string, DiagramNode>;
  readonly #into: Index<Flow>;
  readonly #outOf: Index<Flow>;
  readonly #byScope: Index<DiagramNode>;
  readonly #byHost: Index<DiagramNode>;
  readonly #byBody: Index<DiagramNode>;
  readonly #messagesTo: Index<Message>;
  readonly #messagesFrom: Index<Message>;
  readonly #events: DiagramNode[];
  readonly #handlers: Index<DiagramNode>;

  constructor(readonly diagram: Diagram) {
    const { nodes, flows, messages = [] } = diagram;
    this.#nodes = new Map(nodes.map((node) => [node.id, node]));
    this.#into = indexBy(flows, ({ to }) => to);
    this.#outOf = indexBy(flows, ({ from }) => from);
    this.#byScope = indexBy(nodes, ({ process }) => process);
    this.#byHost = indexBy(nodes, ({ host }) => host);
    this.#byBody = indexBy(nodes, ({ body }) => body);
    this.#messagesTo = indexBy(messages, ({ to }) => to);
    this.#messagesFrom = indexBy(messages, ({ from }) => from);
    this.#events = nodes.filter(({ triggers }) => triggers);
    this.#handlers = indexBy(nodes, (node) => this.handlerOf(node)?.process);
  }

  node(id: string): DiagramNode {
    return this.#nodes.get(id) as DiagramNode;
  }

  into({ id }: DiagramNode): Flow[] {
    return this.#into(id);
  }

  outOf({ id }: DiagramNode): Flow[] {
    return this.#outOf(id);
  }

  nodesIn(scope: string): DiagramNode[] {
    return this.#byScope(scope);
  }

  /** The sub-process, or the call activities, that run a scope. A scope with none runs by itself. */
  ownersOf(scope: string): DiagramNode[] {
    return this.#byBody(scope);
  }

  boundariesOf({ id }: DiagramNode): DiagramNode[] {
    return this.#byHost(id);
  }

  /** The start events of a scope's event sub-processes. */
  handlerStartsIn(scope: string): DiagramNode[] {
    return this.#handlers(scope);
  }

  /** The event sub-process that a start event sets off, if it is of one. */
  handlerOf({ kind, process }: DiagramNode): DiagramNode | undefined {
    const owner = kind === "start" ? this.#nodes.get(process) : undefined;
    return owner?.kind === "event-sub-process" ? owner : undefined;
  }

  receiversOf({ id }: DiagramNode): DiagramNode[] {
    return this.#messagesFrom(id).flatMap(({ to }) => this.#nodes.get(to) ?? []);
  }

  sendersOf({ id }: DiagramNode): DiagramNode[] {
    return this.#messagesTo(id).flatMap(({ from }) => this.#nodes.get(from) ?? []);
  }

  messageFromOutside({ id }: DiagramNode): Message | undefined {
    return this.#messagesTo(id).find(({ from }) => !this.#nodes.has(from));
  }

  catchersOf(trigger: Trigger): DiagramNode[] {
    return this.#events.filter((node) => catches(node, trigger));
  }

  /** Whether an event of the diagram throws a signal that this one catches, or an error or the like from within. */
  hasThrower(node: DiagramNode): boolean {
    if (!node.triggers?.some(({ type }) => type === "signal" || RISING.includes(type))) return false;
    const watched = node.host ? this.node(node.host).body : this.handlerOf(node)?.process;
    const within = reach(watched ? [watched] : [], (scope) => this.nodesIn(scope).flatMap(({ body }) => body ?? []));
    const reaches = ({ type }: Trigger, { process }: DiagramNode) =>
      type === "signal" || (RISING.includes(type) && within.has(process));
    return this.#events.some(
      (other) => throws(other) && other.triggers?.some((trigger) => catches(node, trigger) && reaches(trigger, other)),
    );
  }

  /** Where a link event's token comes out: at the catch of its name, or else at the only one in its scope. */
  landingOf(node: DiagramNode): DiagramNode | undefined {
    const link = throws(node) && triggerOf(node, "link");
    if (!link) return undefined;
    const all = this.#events.filter(
      (other) => other.process === node.process && !throws(other) && triggerOf(other, "link"),
    );
    return all.length === 1 ? all[0] : all.find((other) => catches(other, link));
  }

  /** Where a token can go next without leaving its scope. */
  after(node: DiagramNode): DiagramNode[] {
    const landing = this.landingOf(node);
    const targets = node.kind === "end" ? [] : this.outOf(node).map(({ to }) => this.node(to));
    return [...targets, ...this.boundariesOf(node), ...(landing ? [landing] : [])];
  }

  /** The nodes from which a token can come to one of `targets`, without passing through `barred`. */
  upstreamOf(targets: DiagramNode[], barred?: DiagramNode): Set<DiagramNode> {
    const before = (node: DiagramNode) => [
      ...this.into(node).map(({ from }) => this.node(from)),
      ...(node.host ? [this.node(node.host)] : []),
      ...(triggerOf(node, "link") ? this.#events.filter((other) => this.landingOf(other) === node) : []),
    ];
    const open = (nodes: DiagramNode[]) => nodes.filter((node) => node !== barred);
    return reach(open(targets), (node) => open(before(node)));
  }
}

/** These rise from scope to scope until something catches them. */
export const RISING: readonly Trigger["type"][] = ["error", "escalation", "cancel"];

export function reach<Item>(from: Iterable<Item>, next: (item: Item) => Iterable<Item>): Set<Item> {
  const reached = new Set(from);
  for (const item of reached) for (const other of next(item)) reached.add(other);
  return reached;
}

type Index<Item> = (key: string) => Item[];

function indexBy<Item>(items: readonly Item[], keyOf: (item: Item) => string | undefined): Index<Item> {
  const groups = new Map<string | undefined, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return (key) => groups.get(key) ?? [];
}
