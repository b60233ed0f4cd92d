import type { Chart, ChartNode } from "../../../../shared/games/operating-room/chart.ts";

const MARGIN = 24;
/** A stretch of flow shorter than this has no room for words. */
const SHORTEST_LABELLED = 50;
/** The words under an event. */
export const CAPTION = { width: 110, height: 46 };

export const isActivity = ({ kind }: ChartNode): boolean => kind === "task" || kind.endsWith("sub-process");

/** The box that holds all of a chart. Lanes and pools are cut to the width of what is in them. */
export function extentOf({ lanes, nodes, flows, outsiders = [] }: Chart) {
  const boxes = [
    ...nodes.map((node) => {
      const { x, y, width, height } = node;
      if (isActivity(node) || !node.name) return { x, y: y - 10, width, height: height + 20 };
      return { ...captionBox(node), y: y - 10, height: height + 10 + CAPTION.height };
    }),
    ...flows.flatMap(({ points }) => points.map(([x, y]) => ({ x, y: y - 4, width: 0, height: 8 }))),
  ];
  const rows = [...lanes, ...outsiders, ...boxes];
  const left = boxes.reduce((least, { x }) => Math.min(least, x), Infinity) - MARGIN;
  const right = boxes.reduce((most, { x, width }) => Math.max(most, x + width), -Infinity) + MARGIN;
  const top = rows.reduce((least, { y }) => Math.min(least, y), Infinity);
  const bottom = rows.reduce((most, { y, height }) => Math.max(most, y + height), -Infinity);
  return { left, top, width: right - left, height: bottom - top };
}

/** A boundary event's words stand aside, clear of the flow that leaves it. */
export function captionBox({ kind, x, y, width, height }: ChartNode) {
  return { ...CAPTION, x: x + width / 2 + (kind === "boundary" ? 4 : -CAPTION.width / 2), y: y + height + 2 };
}

/** The middle of a flow's last stretch, where the flows that leave one gateway have parted. */
export function labelPoint(points: Chart["flows"][number]["points"]): readonly [number, number] {
  const [a = [0, 0], b = a] = points.slice(-2);
  const isStub = points.length > 3 && Math.hypot(a[0] - b[0], a[1] - b[1]) < SHORTEST_LABELLED;
  const [from = a, to = b] = isStub ? points.slice(-3) : [a, b];
  return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
}
