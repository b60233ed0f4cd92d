import { BpmnModdle, type Element } from "bpmn-moddle";
import { error, garbled, isError, type Problem, warning } from "../../reading.ts";
import { type Diagram, type Drawing, type Message, mentionNode, type Pool, throws, triggerOf } from "./diagram.ts";
import { mentionElement, nameOf, poolsIn } from "./elements.ts";
import { Graph } from "./graph.ts";
import { droppedElements, notADiagram, withoutNeedlessIds } from "./parser-faults.ts";
import { at } from "./problems.ts";
import { Scopes } from "./scopes.ts";
import { soundnessProblems } from "./soundness.ts";

const MOST_NODES = 2_000;
/** Between two pages of a drawing, in its own units. */
const PAGE_GAP = 60;

/**
 * `roles` and `tasks` are names, given even when the diagram cannot be played. `diagram` is there only when it can.
 * `drawn` is all that could be read of it, sound or not: `new Net(drawn).steps` lists what needs an action.
 */
export type DiagramReading = {
  problems: Problem[];
  roles: string[];
  tasks: string[];
  diagram?: Diagram;
  drawn?: Diagram;
};

export async function readDiagram(xml: string): Promise<DiagramReading> {
  let parsed: Awaited<ReturnType<BpmnModdle["fromXML"]>>;
  try {
    parsed = await new BpmnModdle().fromXML(withoutNeedlessIds(xml));
  } catch (failure) {
    return { problems: [notADiagram(failure as Error)], roles: [], tasks: [] };
  }
  const { rootElement: definitions, warnings } = parsed;
  const { nodes, flows, problems: faults } = new Scopes(definitions);
  const problems = [...droppedElements(warnings), ...faults];
  const messages = messagesIn(definitions, problems);
  const pools = poolsIn(definitions).map((pool): Pool => {
    const collapsed = !nodes.some(({ process }) => process === pool.processRef?.id);
    return { id: pool.id ?? "", name: nameOf(pool), collapsed };
  });
  const drawn: Diagram = { nodes, flows, messages, pools, drawing: drawingOf(definitions) };

  const taskNodes = nodes.filter(({ kind }) => kind === "task");
  const tasks = taskNodes.map(({ id, name }) => name || id);
  const roles = [...new Set(taskNodes.map(({ role }) => role.name))];
  const named = [...nodes.map(({ role }) => role), ...nodes, ...flows, ...messages, ...pools];
  const [unreadable] = named.flatMap(({ id, name }) => garbled(name).map((problem) => ({ ...problem, element: id })));
  if (unreadable) problems.push(unreadable);
  if (nodes.length > MOST_NODES) {
    return { problems: [...problems, error(`The diagram has more than ${MOST_NODES} nodes.`)], roles, tasks };
  }
  problems.push(...looseLinks(drawn));
  if (!problems.some(isError)) problems.push(...soundnessProblems(drawn));
  return { problems, roles, tasks, drawn, ...(problems.some(isError) ? {} : { diagram: drawn }) };
}

function messagesIn({ rootElements = [] }: Element, problems: Problem[]): Message[] {
  for (const root of rootElements.filter((root) => root.$instanceOf("bpmn:Choreography"))) {
    problems.push(at(root, "unsupported", error(`The ${mentionElement(root)} is not supported.`)));
  }
  return rootElements
    .flatMap((root) => root.messageFlows ?? [])
    .map((flow) => {
      const [from = "", to = ""] = [flow.sourceRef?.id, flow.targetRef?.id];
      if (!from || !to) {
        const fault = from ? "has no receiver, so it goes outside" : "has no sender, so it comes from outside";
        problems.push(at(flow, "looseMessage", warning(`The ${mentionElement(flow)} ${fault}.`)));
      }
      return { id: flow.id ?? `${from}>${to}`, name: nameOf(flow), from, to };
    });
}

function looseLinks(diagram: Diagram): Problem[] {
  const graph = new Graph(diagram);
  return diagram.nodes
    .filter((node) => throws(node) && triggerOf(node, "link") && !graph.landingOf(node))
    .map((node) => at(node, "looseLink", error(`No link event of the same name catches the ${mentionNode(node)}.`)));
}

/** Each page goes under the one before: tools draw the inside of a collapsed sub-process on a page of its own. */
function drawingOf({ diagrams = [] }: Element): Drawing {
  const drawing: Drawing = { shapes: [], edges: [] };
  const placed = new Set<Element>();
  let bottom: number | undefined;
  for (const { plane } of diagrams) {
    const parts = (plane?.planeElement ?? []).filter(({ bpmnElement }) => bpmnElement?.id && !placed.has(bpmnElement));
    const top = parts.reduce((least, { bounds }) => Math.min(least, bounds?.y ?? least), Infinity);
    const down = bottom === undefined || top === Infinity ? 0 : bottom + PAGE_GAP - top;
    for (const { bpmnElement, bounds, waypoint } of parts) {
      const id = bpmnElement?.id as string;
      placed.add(bpmnElement as Element);
      if (waypoint) drawing.edges.push([id, waypoint.map(({ x, y }) => [x || 0, (y || 0) + down])]);
      if (!bounds) continue;
      const shape = {
        x: bounds.x || 0,
        y: (bounds.y || 0) + down,
        width: bounds.width || 0,
        height: bounds.height || 0,
      };
      drawing.shapes.push([id, shape]);
      bottom = Math.max(bottom ?? -Infinity, shape.y + shape.height);
    }
  }
  return drawing;
}
