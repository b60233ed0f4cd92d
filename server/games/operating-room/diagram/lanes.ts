import type { Bounds, Element } from "bpmn-moddle";
import type { Role } from "./diagram.ts";
import { nameOf, poolsIn } from "./elements.ts";

export const ONLY_ROLE = "Operator";

/**
 * Gives the role of each node of a process or a sub-process: its innermost named lane, else its pool, else the role of
 * the activity that it is `within`, else a single role.
 */
export function rolesIn(definitions: Element): (scope: Element, within?: Role) => (node: Element) => Role {
  const pools = poolsIn(definitions);
  // Some tools list no node in a lane, and only draw the node inside it.
  const shapes = new Map<Element | undefined, { plane: number; bounds: Bounds | undefined }>();
  for (const [plane, diagram] of (definitions.diagrams ?? []).entries()) {
    for (const { bpmnElement, bounds } of diagram.plane?.planeElement ?? []) shapes.set(bpmnElement, { plane, bounds });
  }
  const isDrawnIn = (lane: Element, node: Element) => {
    const [outer, inner] = [shapes.get(lane), shapes.get(node)];
    return outer?.plane === inner?.plane && holdsMiddle(outer?.bounds, inner?.bounds);
  };
  const lanesByScope = new Map<Element | undefined, ReturnType<typeof lanesIn>>();

  return (scope, within) => {
    const pool = pools.find(({ processRef }) => processRef === scope);
    const own = { id: pool?.id ?? scope.id ?? "", name: nameOf(pool) || ONLY_ROLE };
    const fallback = pool ? own : (within ?? own);
    const lanes = [...(lanesByScope.get(scope.$parent) ?? []), ...lanesIn(scope.laneSets ?? [], fallback.name)];
    lanesByScope.set(scope, lanes);
    const listed = new Map(lanes.flatMap(({ lane, role }) => (lane.flowNodeRef ?? []).map((node) => [node, role])));
    return (node) => listed.get(node) ?? lanes.findLast(({ lane }) => isDrawnIn(lane, node))?.role ?? fallback;
  };
}

/** Each lane comes before those inside it. */
function lanesIn(sets: Element[], outerName: string): { lane: Element; role: Role }[] {
  return sets
    .flatMap((set) => set.lanes ?? [])
    .flatMap((lane) => {
      const role = { id: lane.id ?? "", name: nameOf(lane) || outerName };
      return [{ lane, role }, ...lanesIn(lane.childLaneSet ? [lane.childLaneSet] : [], role.name)];
    });
}

function holdsMiddle(outer: Bounds | undefined, inner: Bounds | undefined): boolean {
  if (!outer || !inner) return false;
  const x = inner.x + inner.width / 2 - outer.x;
  const y = inner.y + inner.height / 2 - outer.y;
  return x >= 0 && x <= outer.width && y >= 0 && y <= outer.height;
}
