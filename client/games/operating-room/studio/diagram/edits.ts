import type { Connection, Element, Shape } from "bpmn-js/lib/model/Types";
import { is } from "bpmn-js/lib/util/ModelUtil";
import type { Board } from "./board.ts";

/** What the side panel does to a diagram, for those who use a keyboard or a finger, or do not know BPMN's tools. */

const TASK_PITCH = 150;
const TASK_WIDTH = 100;

const middleOf = ({ x, y, width, height }: Shape) => ({ x: x + width / 2, y: y + height / 2 });

export const flowsOutOf = (node: Element): Connection[] =>
  (node.outgoing as Connection[]).filter((flow) => is(flow, "bpmn:SequenceFlow"));

export const canLeadOn = (node: Element): boolean => is(node, "bpmn:FlowNode") && !is(node, "bpmn:EndEvent");

export function canLeadTo(board: Board, source: Element, target: Element): boolean {
  const isLinked = flowsOutOf(source).some((flow) => flow.target === target);
  return (
    is(target, "bpmn:FlowNode") &&
    source !== target &&
    !isLinked &&
    Boolean(board.get("rules").allowed("connection.create", { source, target }))
  );
}

/** Between a node and the one that follows it, or where it has no single follower, on a branch of its own. */
export function addAfter(board: Board, node: Shape, type: "bpmn:Task" | "bpmn:ExclusiveGateway"): Shape {
  const modeling = board.get("modeling");
  const added = board.get("elementFactory").createShape({ type });
  const [flow, second] = flowsOutOf(node);
  if (!flow || second || is(node, "bpmn:BoundaryEvent")) return board.get("autoPlace").append(node, added) as Shape;

  const canvas = board.get("canvas");
  const edge = node.x + node.width + 1;
  const sheet = board.get("elementRegistry").filter((element) => canvas.findRoot(element) === canvas.findRoot(node));
  const { movingShapes, resizingShapes } = board
    .get("spaceTool")
    .calculateAdjustments(sheet as Shape[], "x", TASK_PITCH, edge);
  modeling.createSpace(movingShapes, resizingShapes, { x: TASK_PITCH, y: 0 }, "e", edge);
  modeling.createShape(added, { x: edge + TASK_PITCH - TASK_WIDTH / 2, y: middleOf(node).y }, node.parent as Shape);
  modeling.connect(added, flow.target as Shape);
  modeling.reconnectEnd(flow, added, middleOf(added));
  modeling.layoutConnection(flow, { connectionStart: middleOf(node), connectionEnd: middleOf(added) });
  return added;
}

/** A task on one more way out of a gateway. */
export const addWay = (board: Board, gateway: Shape): Shape =>
  board.get("autoPlace").append(gateway, board.get("elementFactory").createShape({ type: "bpmn:Task" })) as Shape;

/** What led to a step then leads to what followed it, which bpmn-js sees to where there is one of each. */
export function remove(board: Board, element: Element): void {
  board.get("modeling").removeElements([element]);
}

/** The innermost lanes of a node's pool. */
export function lanesAround(board: Board, node: Element): Shape[] {
  const lanes = board.elements.filter((element) => is(element, "bpmn:Lane")) as Shape[];
  const poolOf = (element: Element): Element | undefined =>
    is(element.parent as Element, "bpmn:Lane") ? poolOf(element.parent as Element) : (element.parent as Element);
  return lanes
    .filter((lane) => poolOf(lane) === node.parent && !lane.businessObject.childLaneSet?.lanes?.length)
    .sort((a, b) => a.y - b.y || a.x - b.x);
}

export function holds(lane: Shape, node: Shape): boolean {
  const { x, y } = middleOf(node);
  return x >= lane.x && x <= lane.x + lane.width && y >= lane.y && y <= lane.y + lane.height;
}

export function moveToLane(board: Board, node: Shape, lane: Shape): void {
  const [from, to] = [middleOf(node), middleOf(lane)];
  const isHorizontal = lane.di.isHorizontal !== false;
  const shift = isHorizontal ? { x: 0, y: Math.round(to.y - from.y) } : { x: Math.round(to.x - from.x), y: 0 };
  board.get("modeling").moveElements([node], shift);
}
