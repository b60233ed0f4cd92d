import { expect, test } from "vitest";
import { readDiagram } from "../../../../server/games/operating-room/diagram/read.ts";
import { definitions, drawing, lanes, processOf } from "../../../../server/games/operating-room/testing/drawing.ts";
import type { Box } from "./grid.ts";
import { laidOut } from "./layout.ts";

const LOOP = drawing(
  "start > and > wash > xor > and2 > end, xor > wash, and > open > and2, and > count > and2",
  lanes({ Nurse: ["start", "and", "wash", "xor", "open"], Doctor: ["count", "and2", "end"] }),
);
const NESTED = drawing(
  "start > big > end, late > end",
  `<subProcess id="big"><task id="inner" /></subProcess>
   <boundaryEvent id="late" attachedToRef="big"><timerEventDefinition /></boundaryEvent>`,
);
const TWO_PROCESSES = definitions(processOf("start > a > end", "", "one") + processOf("start2 > b > end2", "", "two"));

const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

async function drawnOf(xml: string) {
  const { nodes = [], flows = [], drawing } = (await readDiagram(await laidOut(xml))).diagram ?? {};
  return { nodes, flows, shapes: new Map(drawing?.shapes), edges: new Map(drawing?.edges) };
}

test.each([LOOP, NESTED, TWO_PROCESSES])("every node and flow is drawn, and no node hides another: %#", async (xml) => {
  const { nodes, flows, shapes, edges } = await drawnOf(xml);
  expect(nodes.length).toBeGreaterThan(4);
  expect([...nodes, ...flows].filter(({ id }) => !shapes.has(id) && !edges.has(id))).toEqual([]);
  const boxes = nodes.filter(({ kind }) => kind !== "boundary").map(({ id }) => shapes.get(id) as Box);
  expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
});

test("each node lies in its lane, and only a loop's way back runs to the left", async () => {
  const { nodes, flows, shapes } = await drawnOf(LOOP);
  const box = (id: string) => shapes.get(id) as Box;
  const lanesAt = (id: string) => ["lane0", "lane1"].filter((lane) => overlap(box(lane), box(id)));
  expect(nodes.map(({ id }) => lanesAt(id))).toEqual(nodes.map(({ role }) => [role.id]));
  expect(flows.filter(({ from, to }) => box(to).x < box(from).x).map(({ id }) => id)).toEqual(["xor-wash"]);
});

test("a file that is drawn already is left to the letter", async () => {
  const drawn = `${await laidOut(LOOP)}<!-- the author's -->`;
  expect(await laidOut(drawn)).toBe(drawn);
});
