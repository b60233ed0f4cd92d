import type { Chart, ChartNode } from "../../../shared/games/operating-room/chart.ts";
import type { DiagramNode } from "./diagram/diagram.ts";
import { reach } from "./diagram/graph.ts";
import type { Net } from "./diagram/net.ts";
import type { Script } from "./scenario/script.ts";

/** Null unless every node is drawn. The inside of a sub-process need not be. */
export function chartOf(net: Net, { seats }: Script): Chart | null {
  const { nodes, flows, messages = [], pools = [], drawing } = net.graph.diagram;
  const [shapes, edges] = [new Map(drawing.shapes), new Map(drawing.edges)];
  if (!nodes.every(({ id, process }) => shapes.has(id) || net.graph.ownersOf(process).length > 0)) return null;
  const placed = <Part>(id: string, part: Part) => {
    const shape = shapes.get(id);
    return shape ? [{ ...shape, ...part }] : [];
  };
  const lines = (all: { id: string }[]) =>
    all.map(({ id }) => ({ id, points: edges.get(id) ?? [] })).filter(({ points }) => points.length > 1);
  const seatIn = (lane: string) => Object.keys(seats).find((seat) => seats[seat]?.lane.includes(lane)) ?? null;
  const outsiders = pools.flatMap(({ id, name, collapsed }) => (collapsed ? placed(id, { id, name }) : []));
  return {
    lanes: [...new Set(nodes.map(({ role }) => role.id))].flatMap((lane) => placed(lane, { seat: seatIn(lane) })),
    nodes: nodes.flatMap((node) => placed(node.id, marksOf(net, node))),
    flows: lines(flows),
    ...(messages.length > 0 ? { messages: lines(messages) } : {}),
    ...(outsiders.length > 0 ? { outsiders } : {}),
  };
}

function marksOf(net: Net, node: DiagramNode): Omit<ChartNode, "x" | "y" | "width" | "height"> {
  const { id, kind, name, triggers: [trigger] = [], interrupts, repeats, body } = node;
  const acts = actsBehind(net, node);
  return {
    id,
    kind,
    ...(name && (trigger || body || kind === "catch" || kind === "boundary") ? { name } : {}),
    ...(trigger ? { trigger: trigger.type } : {}),
    ...(interrupts === false ? { alongside: true } : {}),
    ...(repeats ? { repeats: repeats.marker } : {}),
    ...(acts.length > 0 ? { acts } : {}),
  };
}

function actsBehind({ graph, layout, steps }: Net, node: DiagramNode): string[] {
  const { again, choice, races } = layout.station(node);
  const isRaced = races.length > 0 || graph.into(node).some(({ from }) => graph.node(from).kind === "event-based");
  if (!node.body && again === undefined && choice === undefined && !isRaced) return [];
  const inside = reach(node.body ? [node.body] : [], (scope) => graph.nodesIn(scope).flatMap(({ body }) => body ?? []));
  return steps
    .filter(({ id, element, effect, node: { process } }) =>
      effect.type === "win" && effect.flow.to === node.id
        ? true
        : inside.has(process) || (element === node.id && id !== element),
    )
    .map(({ id }) => id);
}
