import { type Localised, untranslated } from "../../../../shared/text.ts";
import { compensatedBy } from "./catching.ts";
import { Causes } from "./causes.ts";
import { type DiagramNode, type Flow, throws, triggerOf } from "./diagram.ts";
import type { Graph } from "./graph.ts";
import type { Effect, Step } from "./step.ts";
import { Wording } from "./wording.ts";

/** Tokens rest in the first eight. The others hold notes, which keep nothing from ending. */
export type Use =
  | "input" // on a flow into a join
  | "gate" // before a node, waiting for its message or event
  | "work" // before a task, or in the queue of a sub-process
  | "running" // stands for the tokens inside a sub-process
  | "again" // between two passes of a loop
  | "reply" // after a task that has asked, waiting for the answer
  | "undoing" // at an event that waits for the compensation that it has set off
  | "choice"
  | "picked" // a flow out of an inclusive gateway
  | "passes" // one for each pass that a counted loop has made
  | "mailbox" // one for each message that has not been read
  | "undoable" // a compensation event whose activity is complete
  | "reached"; // an end event

const NOTES: Use[] = ["picked", "passes", "mailbox", "undoable", "reached"];

export type Place = { node: DiagramNode; use: Use; holdsTokens: boolean; steps: Step[] };

/** A node's places. A token goes through those that the node has, in the order of `Use`. */
export type Station = { [Key in Exclude<Use, "input" | "picked">]?: number } & {
  inputs: Map<Flow, number>;
  picked: Map<Flow, number>;
  /** The flows that every token takes as it leaves. */
  flows: readonly Flow[];
  /** The places of the event-based gateways at which a token waits for this node. */
  races: number[];
  /** The compensation events that it sets off. */
  compensates: DiagramNode[];
};

/** Gives each node its places and its steps. Saved games hold place numbers, so their order must not change. */
export class Layout {
  readonly places: Place[] = [];
  readonly steps: Step[] = [];
  readonly causes: Causes;
  /** By scope: how it begins, with the place of the choice among its start events. */
  readonly openings = new Map<string, ReturnType<Causes["openingOf"]> & { choice?: number }>();
  /** By the id of a boundary event or the start of an event sub-process. */
  readonly interruptions = new Map<string, Step>();
  readonly #stations = new Map<DiagramNode, Station>();
  readonly #wording: Wording;

  constructor(readonly graph: Graph) {
    const { nodes } = graph.diagram;
    this.causes = new Causes(graph);
    this.#wording = new Wording(graph);
    for (const node of nodes) {
      const flows = node.kind === "end" ? [] : graph.outOf(node);
      this.#stations.set(node, {
        inputs: new Map(),
        picked: new Map(),
        flows,
        races: [],
        compensates: compensatedBy(graph, node),
      });
    }
    for (const node of nodes) {
      this.#layWayIn(node);
      this.#layWayOut(node);
      this.#layWork(node);
    }
    for (const scope of new Set(nodes.map(({ process }) => process))) this.#layOpening(scope);
  }

  station(node: DiagramNode): Station {
    return this.#stations.get(node) as Station;
  }

  place(place: number): Place {
    return this.places[place] as Place;
  }

  #layWayIn(node: DiagramNode): void {
    const { graph, causes } = this;
    const [station, into] = [this.station(node), graph.into(node)];
    if ((node.kind === "parallel" || node.kind === "inclusive") && into.length > 1) {
      for (const flow of into) station.inputs.set(flow, this.#addPlace(node, "input"));
    }
    if (causes.hasMailbox(node)) station.mailbox = this.#addPlace(node, "mailbox");
    if (causes.asks(node)) station.reply = this.#addPlace(node, "reply");

    const [inside, outside] = [causes.fromInside(node), causes.fromOutside(node)];
    const happen = (place?: number, optional?: Step["optional"]) =>
      this.#addStep(node, node.id, this.#wording.event(node), place, { type: "happen" }, optional);
    if (node.kind === "boundary" || graph.handlerOf(node)) {
      if (outside) this.interruptions.set(node.id, happen(undefined, node.interrupts ? "instead" : "alongside"));
      return;
    }
    const onlyRaces = into.length > 0 && into.every(({ from }) => graph.node(from).kind === "event-based");
    const waitsForPlayer = outside && node.kind === "catch";
    if (onlyRaces || causes.instantiates(node) || !(inside || waitsForPlayer)) return;
    station.gate = this.#addPlace(node, "gate");
    if (outside) happen(station.gate, inside ? "instead" : undefined);
  }

  #layWayOut(node: DiagramNode): void {
    const station = this.station(node);
    const isActivity = node.kind === "task" || node.kind === "sub-process";
    const ways = isActivity ? station.flows.filter(({ conditional }) => conditional) : station.flows;
    const isChoice = ways.length > 1 && (isActivity || node.kind === "exclusive" || node.kind === "inclusive");
    const isRace = node.kind === "event-based" && ways.length > 0 && !this.#joinsRace(node);
    if (!isChoice && !isRace) return;

    const choice = this.#addPlace(node, "choice");
    station.choice = choice;
    station.flows = station.flows.filter(({ conditional }) => isActivity && !conditional);
    if (isRace) this.#layRace(node, choice);
    else this.#layChoice(node, choice, ways);
  }

  #layChoice(node: DiagramNode, choice: number, ways: readonly Flow[]): void {
    const station = this.station(node);
    const type = node.kind === "inclusive" ? "pick" : "take";
    for (const flow of ways) {
      const words = type === "pick" ? this.#wording.pick(node, flow) : this.#wording.decision(node, flow);
      this.#addStep(node, flow.id, words, choice, { type, flow });
      if (type === "pick" && !flow.isDefault) station.picked.set(flow, this.#addPlace(node, "picked"));
    }
    if (station.picked.size > 1) {
      this.#addStep(node, `${node.id}.done`, this.#wording.goOn(node), choice, { type: "go-on" });
    }
  }

  /** Where the diagram itself may bring one of the events about, a player need not step in. */
  #layRace(node: DiagramNode, place: number): void {
    const { graph, causes } = this;
    const waysOut = (gateway: DiagramNode): Flow[] =>
      graph
        .outOf(gateway)
        .flatMap((flow) => (this.#joinsRace(graph.node(flow.to)) ? waysOut(graph.node(flow.to)) : flow));
    const ways = waysOut(node).map((flow) => ({ flow, target: graph.node(flow.to) }));
    const optional = ways.some(({ target }) => causes.fromInside(target)) ? "instead" : undefined;
    for (const { flow, target } of ways) {
      if (causes.fromInside(target)) this.station(target).races.push(place);
      if (causes.fromOutside(target)) {
        this.#addStep(node, flow.id, this.#wording.event(target), place, { type: "win", flow }, optional);
      } else if (!causes.fromInside(target)) {
        this.#addStep(node, flow.id, this.#wording.decision(node, flow), place, { type: "take", flow }, optional);
      }
    }
  }

  /** An event-based gateway straight after another adds its events to the same race. */
  #joinsRace(node: DiagramNode): boolean {
    const [first, second] = node.kind === "event-based" ? this.graph.into(node) : [];
    return first !== undefined && !second && this.graph.node(first.from).kind === "event-based";
  }

  #layWork(node: DiagramNode): void {
    const station = this.station(node);
    if (node.kind === "end") station.reached = this.#addPlace(node, "reached");
    if (node.kind === "task" || node.body) station.work = this.#addPlace(node, "work");
    if (node.kind === "task") {
      this.#addStep(node, node.id, untranslated(node.name || node.id), station.work, { type: "work" });
    }
    if (station.compensates.length > 0) station.undoing = this.#addPlace(node, "undoing");
    if (!throws(node) && triggerOf(node, "compensate")) station.undoable = this.#addPlace(node, "undoable");
    if (node.body) station.running = this.#addPlace(node, "running");
    if (!node.repeats) return;
    if (node.repeats.most !== undefined) station.passes = this.#addPlace(node, "passes");
    if (node.repeats.least === node.repeats.most) return;
    station.again = this.#addPlace(node, "again");
    this.#addStep(node, `${node.id}.done`, this.#wording.stop(node), station.again, { type: "stop" });
    this.#addStep(node, `${node.id}.again`, this.#wording.again(node), station.again, { type: "again" });
  }

  /** Several start events are alternatives. */
  #layOpening(scope: string): void {
    const opening = this.causes.openingOf(scope);
    const [first, second] = opening.starts;
    if (!first || !second || this.graph.handlerOf(first)) return void this.openings.set(scope, opening);
    const choice = this.#addPlace(first, "choice");
    for (const node of opening.starts) {
      this.#addStep(node, node.id, this.#wording.start(node), choice, { type: "start" }).role = first.role;
    }
    this.openings.set(scope, { ...opening, choice });
  }

  #addPlace(node: DiagramNode, use: Use): number {
    return this.places.push({ node, use, holdsTokens: !NOTES.includes(use), steps: [] }) - 1;
  }

  #addStep(
    node: DiagramNode,
    id: string,
    words: Localised,
    place: number | undefined,
    effect: Effect,
    optional?: Step["optional"],
  ): Step {
    const kind = effect.type === "work" ? "task" : ["happen", "win"].includes(effect.type) ? "event" : "decision";
    const element = effect.flow?.id ?? node.id;
    const step: Step = { id, element, kind, name: words.en, words, node, role: node.role, place, effect };
    if (optional) step.optional = optional;
    if (place !== undefined) this.place(place).steps.push(step);
    this.steps.push(step);
    return step;
  }
}
