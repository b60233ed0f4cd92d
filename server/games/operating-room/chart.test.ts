import { expect, test } from "vitest";
import { chartOf } from "./chart.ts";
import type { Script } from "./scenario/script.ts";
import { netOf } from "./testing/course.ts";
import { boundary, collaboration, event, subProcess } from "./testing/drawing.ts";

const more = subProcess("sub", "inner") + boundary("nag", "timer", "sub", false) + event("catch", "word", "message");
const XML = collaboration("outside > word", ["race > word > sub, nag > end", more]);
const TOP = ["outside", "race", "word", "sub", "nag", "end"];

/** Each page draws its elements at the origin. */
async function chartWith(...pages: string[][]) {
  const shape = (id: string) =>
    `<bpmndi:BPMNShape bpmnElement="${id}"><dc:Bounds x="0" y="0" width="40" height="40" /></bpmndi:BPMNShape>`;
  const page = (ids: string[]) =>
    `<bpmndi:BPMNDiagram><bpmndi:BPMNPlane>${ids.map(shape).join("")}</bpmndi:BPMNPlane></bpmndi:BPMNDiagram>`;
  const net = await netOf(XML.replace("</definitions>", `${pages.map(page).join("")}$&`));
  return chartOf(net, { seats: {} } as Script);
}

test("a node stands for the acts that are not drawn: those inside it, and the race that it wins", async () => {
  const chart = await chartWith(TOP);
  expect(Object.fromEntries(chart?.nodes.map((node) => [node.id, node]) ?? [])).toMatchObject({
    sub: { name: "sub", acts: ["inner"] },
    word: { trigger: "message", acts: ["race-word"] },
    nag: { trigger: "timer", alongside: true },
  });
  expect(chart?.outsiders).toMatchObject([{ name: "Lab" }]);
});

test("a sub-process drawn on a page of its own comes below the first", async () => {
  const inner = (await chartWith(TOP, ["inner"]))?.nodes.find(({ id }) => id === "inner");
  expect(inner?.y).toBeGreaterThan(40);
});

test("there is no chart when a node of the top level is not drawn", async () => {
  expect(await chartWith(TOP.slice(0, -1))).toBeNull();
});
