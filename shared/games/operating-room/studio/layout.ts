import { BpmnModdle, type Element } from "bpmn-moddle";
import { type Box, CELL, columnsOf, route, routeAcross, type Waypoint } from "./grid.ts";

/** The strip that holds the name of a pool or a lane. */
const HEADER = 30;
const POOL_GAP = 40;

const is = (type: string) => (element: Element) => element.$instanceOf(`bpmn:${type}`);
const partsOf = (container: Element | undefined, type: string) => (container?.flowElements ?? []).filter(is(type));
const lanesOf = (sets: (Element | undefined)[] = []) => sets.flatMap((set) => set?.lanes ?? []);

/** The same file if every step of it is drawn, and otherwise one that is drawn afresh, from left to right in its lanes. */
export async function laidOut(xml: string): Promise<string> {
  const moddle = new BpmnModdle();
  const { rootElement: definitions } = await moddle.fromXML(xml);
  const roots = definitions.rootElements ?? [];
  const processes = roots.filter(is("Process")).filter((process) => partsOf(process, "FlowNode").length > 0);
  const planes = (definitions.diagrams ?? []).flatMap(({ plane }) => plane?.planeElement ?? []);
  const drawn = new Set(planes.map(({ bpmnElement }) => bpmnElement));
  const flows = (process: Element) =>
    partsOf(process, "SequenceFlow").filter((flow) => flow.sourceRef && flow.targetRef);
  const parts = processes.flatMap((process) => [...partsOf(process, "FlowNode"), ...flows(process)]);
  if (parts.every((part) => drawn.has(part))) return xml;

  const drawing = new Drawing(moddle);
  const [only, second] = processes;
  const needsPools = second !== undefined || lanesOf(only?.laneSets).length > 0;
  let collaboration = roots.find(is("Collaboration"));
  if (!collaboration && needsPools) {
    collaboration = moddle.create("bpmn:Collaboration");
    roots.unshift(collaboration);
  }
  if (collaboration) {
    const pools = collaboration.participants ?? [];
    const homeless = processes.filter((process) => !pools.some(({ processRef }) => processRef === process));
    collaboration.participants = [
      ...pools,
      ...homeless.map((processRef) => moddle.create("bpmn:Participant", { processRef })),
    ];
    drawing.collaboration(collaboration);
  } else drawing.container(only as Element);
  Object.assign(definitions, { diagrams: drawing.diagrams });
  return (await moddle.toXML(definitions, { format: true })).xml;
}

class Drawing {
  readonly diagrams: Element[] = [];
  readonly #boxes = new Map<Element | undefined, Box>();
  #unnamed = 0;

  constructor(private readonly moddle: BpmnModdle) {}

  collaboration(collaboration: Element): void {
    const plane = this.#plane(collaboration);
    let y = 0;
    for (const pool of collaboration.participants ?? []) {
      const at = plane.length;
      const { width, height } = this.#fill(plane, pool.processRef, y);
      plane.splice(at, 0, this.#shape(pool, { x: 0, y, width, height }));
      y += height + POOL_GAP;
    }
    for (const flow of collaboration.messageFlows ?? []) this.#join(plane, flow, routeAcross);
  }

  /** A process with no pool, or the inside of a sub-process, which has a sheet of its own. */
  container(container: Element): void {
    this.#fill(this.#plane(container), container, 0);
  }

  #fill(plane: Element[], container: Element | undefined, top: number): { width: number; height: number } {
    const flows = partsOf(container, "SequenceFlow");
    const nodes = partsOf(container, "FlowNode");
    const hostOf = (node: Element | undefined) => node?.attachedToRef ?? node;
    const columns = columnsOf<Element | undefined>(
      nodes.filter((node) => !node.attachedToRef),
      flows.map(({ sourceRef, targetRef }) => [hostOf(sourceRef), targetRef] as const),
    );
    const lanes = lanesOf(container?.laneSets);
    const depthOf = (lane: Element): number => 1 + Math.max(0, ...lanesOf([lane.childLaneSet]).map(depthOf));
    const left = HEADER * (1 + Math.max(0, ...lanes.map(depthOf)));
    const width = left + CELL.width * (1 + Math.max(1, ...columns.values()));

    /** Places some nodes, and gives the height that they take. */
    const band = (members: readonly (Element | undefined)[], y: number) => {
      const filled = new Map<number, number>();
      for (const node of members) {
        const column = columns.get(node) ?? 0;
        const row = filled.get(column) ?? 0;
        filled.set(column, row + 1);
        this.#node(plane, node as Element, left + CELL.width * (column + 0.5), y + CELL.height * (row + 0.5));
      }
      return CELL.height * Math.max(1, ...filled.values());
    };
    /** A node that no lane lists goes in the first. */
    const stack = (siblings: Element[], members: (Element | undefined)[], x: number, y: number): number => {
      if (siblings.length === 0) return band(members, y);
      const lists = (lane: Element): Element[] => [
        ...(lane.flowNodeRef ?? []),
        ...lanesOf([lane.childLaneSet]).flatMap(lists),
      ];
      const homes = new Map<Element | undefined, Element>(
        siblings.flatMap((lane) => lists(lane).map((node) => [node, lane])),
      );
      return siblings.reduce((above, lane) => {
        const own = members.filter((node) => (homes.get(node) ?? siblings[0]) === lane);
        const at = plane.length;
        const height = stack(lanesOf([lane.childLaneSet]), own, x + HEADER, y + above);
        plane.splice(at, 0, this.#shape(lane, { x, y: y + above, width: width - x, height }));
        return above + height;
      }, 0);
    };
    const height = stack(
      lanes,
      [...columns.keys()].filter((node) => node !== undefined),
      HEADER,
      top,
    );

    const attached = new Map<Box, number>();
    for (const node of nodes) {
      const host = node.attachedToRef && this.#boxes.get(node.attachedToRef);
      if (!host) continue;
      const before = attached.get(host) ?? 0;
      attached.set(host, before + 1);
      this.#node(plane, node, host.x + host.width - 20 - 30 * (before % 3), host.y + host.height);
    }
    const boxes = nodes.flatMap((node) => this.#boxes.get(node) ?? []);
    for (const flow of flows) this.#join(plane, flow, (from, to) => route(from, to, boxes));
    return { width, height };
  }

  #node(plane: Element[], node: Element, x: number, y: number): void {
    const [width, height] = is("Event")(node) ? [36, 36] : is("Gateway")(node) ? [50, 50] : [110, 80];
    plane.push(this.#shape(node, { x: x - width / 2, y: y - height / 2, width, height }));
    if (partsOf(node, "FlowNode").length > 0) this.container(node);
  }

  #join(plane: Element[], flow: Element, way: (from: Box, to: Box) => Waypoint[]): void {
    const [from, to] = [this.#boxes.get(flow.sourceRef), this.#boxes.get(flow.targetRef)];
    if (!from || !to) return;
    const waypoint = way(from, to).map((point) => this.moddle.create("dc:Point", point));
    plane.push(this.#of(flow, "bpmndi:BPMNEdge", { waypoint }));
  }

  #shape(element: Element, box: Box): Element {
    this.#boxes.set(element, box);
    const marks = is("ExclusiveGateway")(element) ? { isMarkerVisible: true } : {};
    return this.#of(element, "bpmndi:BPMNShape", { bounds: this.moddle.create("dc:Bounds", box), ...marks });
  }

  #plane(root: Element): Element[] {
    const planeElement: Element[] = [];
    const plane = this.#of(root, "bpmndi:BPMNPlane", { planeElement });
    this.diagrams.push(this.moddle.create("bpmndi:BPMNDiagram", { id: `sheet-${plane.id}`, plane }));
    return planeElement;
  }

  /** A drawing can refer only to what has an id. */
  #of(bpmnElement: Element, type: string, fields: object): Element {
    bpmnElement.id ??= `unnamed-${++this.#unnamed}`;
    return this.moddle.create(type, { id: `${bpmnElement.id}_${type.replace("bpmndi:", "")}`, bpmnElement, ...fields });
  }
}
