export type Box = { x: number; y: number; width: number; height: number };
export type Waypoint = { x: number; y: number };

/** A node's cell holds the largest shape, with room around it for flows to pass. */
export const CELL = { width: 160, height: 130 };

/** Each node goes one column further than the last that leads to it. A flow that closes a loop does not count. */
export function columnsOf<Node>(nodes: readonly Node[], links: readonly (readonly [Node, Node])[]): Map<Node, number> {
  const next = new Map(nodes.map((node) => [node, [] as Node[]]));
  for (const [from, to] of links) next.get(from)?.push(to);
  const targets = new Set(links.map(([, to]) => to));

  const seen = new Set<Node>();
  const finished: Node[] = [];
  for (const root of [...nodes.filter((node) => !targets.has(node)), ...nodes]) {
    const way = seen.has(root) ? [] : [root];
    seen.add(root);
    while (way.length > 0) {
      const further = next.get(way.at(-1) as Node)?.findLast((node) => !seen.has(node));
      if (further === undefined) finished.push(way.pop() as Node);
      else way.push(further) && seen.add(further);
    }
  }

  const columns = new Map<Node, number>();
  const reached = new Map<Node, number>();
  for (const node of finished.reverse()) {
    const column = reached.get(node) ?? 0;
    columns.set(node, column);
    for (const to of next.get(node) ?? []) reached.set(to, Math.max(reached.get(to) ?? 0, column + 1));
  }
  return columns;
}

const middleOf = ({ x, y, width, height }: Box): Waypoint => ({ x: x + width / 2, y: y + height / 2 });

/** At right angles. A flow that goes back, or past another shape, runs between two rows. */
export function route(from: Box, to: Box, others: readonly Box[]): Waypoint[] {
  const [start, end] = [middleOf(from), middleOf(to)];
  const [exit, entry] = [
    { x: from.x + from.width, y: start.y },
    { x: to.x, y: end.y },
  ];
  const isClear = (y: number) =>
    !others.some((box) => box.x > exit.x && box.x + box.width < entry.x && box.y < y && box.y + box.height > y);
  const [after, before] = [start.x + CELL.width / 2, end.x - CELL.width / 2];
  const bentAt = (x: number) => [exit, { x, y: start.y }, { x, y: end.y }, entry];
  if (entry.x > exit.x && isClear(end.y)) return start.y === end.y ? [exit, entry] : bentAt(after);
  if (entry.x > exit.x && isClear(start.y)) return bentAt(before);
  const y = Math.max(start.y, end.y) + CELL.height / 2 - 6;
  return [exit, { x: after, y: start.y }, { x: after, y }, { x: before, y }, { x: before, y: end.y }, entry];
}

/** From pool to pool, which lie one above another. */
export function routeAcross(from: Box, to: Box): Waypoint[] {
  const isDown = from.y < to.y;
  const [start, end] = [middleOf(from), middleOf(to)];
  const [top, bottom] = [from.y + (isDown ? from.height : 0), to.y + (isDown ? 0 : to.height)];
  const y = top + (isDown ? 20 : -20);
  return [
    { x: start.x, y: top },
    { x: start.x, y },
    { x: end.x, y },
    { x: end.x, y: bottom },
  ];
}
