import { describe, expect, test } from "vitest";
import { definitions, drawing, event, lanes, processOf, subProcess } from "../testing/drawing.ts";
import { messagesOf } from "../testing/files.ts";
import { readDiagram } from "./read.ts";

const CHAIN = "start > wash > end";

async function refusal(xml: string): Promise<string[]> {
  const reading = await readDiagram(xml);
  expect(reading.diagram).toBeUndefined();
  return messagesOf(reading);
}

async function rolesByTask(xml: string) {
  const tasks = (await readDiagram(xml)).diagram?.nodes.filter(({ kind }) => kind === "task") ?? [];
  return Object.fromEntries(tasks.map(({ id, role }) => [id, role.name]));
}

describe("tasks", () => {
  test.each([
    "task",
    "userTask",
    "manualTask",
    "serviceTask",
    "scriptTask",
    "businessRuleTask",
    "sendTask",
    "receiveTask",
    "subProcess",
    "callActivity",
  ])("an empty <%s> is a task", async (tag) => {
    const { problems, diagram } = await readDiagram(drawing(CHAIN, `<${tag} id="wash" name="Wash" />`));
    expect(problems).toEqual([]);
    expect(diagram?.nodes).toContainEqual(expect.objectContaining({ id: "wash", kind: "task", name: "Wash" }));
  });

  test("a name is tidied, and a task with none goes by its id", async () => {
    const named = `<task id="wash" name=" Se&#10;  de\u0301sinfecter " /><task id="dry" />`;
    expect((await readDiagram(drawing("wash > dry", named))).tasks).toEqual(["Se désinfecter", "dry"]);
  });

  test("tasks at any depth are listed", async () => {
    const nested = `<subProcess id="wash"><subProcess id="deep"><task id="soap" name="Soap" /></subProcess></subProcess>`;
    expect((await readDiagram(drawing("dry > wash", nested))).tasks).toEqual(["dry", "Soap"]);
  });

  test("flows are read from their own ends, whatever the nodes' tags say", async () => {
    const lying = `<task id="wash"><incoming>wash-end</incoming><outgoing>start-wash</outgoing></task>`;
    const { diagram } = await readDiagram(drawing(CHAIN, lying));
    expect(diagram?.flows.map(({ from, to }) => `${from} > ${to}`)).toEqual(["start > wash", "wash > end"]);
  });
});

describe("roles", () => {
  const pools = `<collaboration id="all">
    <participant id="ward" name="Ward" processRef="one" /><participant id="lab" name="Lab" processRef="two" />
    <participant id="family" name="Family" /></collaboration>`;

  test("come from the lane, else the pool, and an empty pool is none", async () => {
    const xml = definitions(pools + processOf("a > b", lanes({ Nurse: ["a"] }), "one") + processOf("c", "", "two"));
    expect(await rolesByTask(xml)).toEqual({ a: "Nurse", b: "Ward", c: "Lab" });
    expect((await readDiagram(xml)).roles).toEqual(["Nurse", "Ward", "Lab"]);
  });

  test("inside a sub-process are that of the sub-process", async () => {
    const xml = drawing("a > sub", subProcess("sub", "b") + lanes({ Nurse: ["a"], Doctor: ["sub"] }));
    expect(await rolesByTask(xml)).toEqual({ a: "Nurse", b: "Doctor" });
  });

  test("are a single one when there is neither", async () => {
    expect(await rolesByTask(drawing("a > b"))).toEqual({ a: "Operator", b: "Operator" });
  });

  test("come from the innermost lane that has a name", async () => {
    const nested = `<laneSet><lane id="team" name="Team"><flowNodeRef>a</flowNodeRef><flowNodeRef>b</flowNodeRef>
      <childLaneSet><lane id="nurse" name="Nurse"><flowNodeRef>a</flowNodeRef></lane>
      <lane id="blank"><flowNodeRef>b</flowNodeRef></lane></childLaneSet></lane></laneSet>`;
    expect(await rolesByTask(drawing("a > b", nested))).toEqual({ a: "Nurse", b: "Team" });
  });

  test("come from the drawing when lanes list no nodes", async () => {
    const shape = (id: string, y: number, size: number) =>
      `<bpmndi:BPMNShape bpmnElement="${id}"><dc:Bounds x="0" y="${y}" width="${size}" height="${size}" /></bpmndi:BPMNShape>`;
    const shapes = [shape("lane0", 0, 100), shape("lane1", 100, 100), shape("a", 95, 20), shape("b", 40, 20)];
    const plane = `<bpmndi:BPMNDiagram><bpmndi:BPMNPlane>${shapes.join("")}</bpmndi:BPMNPlane></bpmndi:BPMNDiagram>`;
    const xml = definitions(processOf("a > b", lanes({ Top: [], Bottom: [] })) + plane);
    expect(await rolesByTask(xml)).toEqual({ a: "Bottom", b: "Top" });
  });
});

test.each([
  `<dataObject id="notes" /><dataObjectReference id="ref" dataObjectRef="notes" />`,
  `<dataObjectReference id="ref" dataObjectRef="missing" />`,
  `<dataObject id="1 bad id" />`,
  `<dataStoreReference id="store" />`,
  `<task id="wash"><dataOutputAssociation><targetRef>missing</targetRef></dataOutputAssociation></task>`,
  `<textAnnotation id="note"><text>Hot</text></textAnnotation><association id="to" sourceRef="wash" targetRef="note" />`,
  `<textAnnotation id="é" />`,
  `<group id="group" />`,
  `<subProcess id="wash"><dataObject id="notes" /></subProcess>`,
  `<task id="wash"><documentation>Hot</documentation><extensionElements><vendor:task /></extensionElements></task>`,
  `<vendor:auditEvent id="audit" />`,
])("data, annotations and vendors' tags never block play: %s", async (extra) => {
  const { problems, diagram } = await readDiagram(drawing(CHAIN, extra));
  expect([problems, diagram?.nodes.length]).toEqual([[], 3]);
});

describe("what is not supported is an error that names it", () => {
  test.each([
    [`<complexGateway id="wash" name="Wash" />`, `The complex gateway "Wash" (wash) is not supported.`],
    [
      event("catch", "wash", "timer", `parallelMultiple="true"`).replace("</", "<signalEventDefinition /></"),
      "several triggers",
    ],
    [`<boundaryEvent id="wash" />`, "The boundary event wash is attached to no activity."],
    [event("throw", "wash", "link"), `No link event of the same name catches the throw event "wash" (wash).`],
  ])("%s", async (element, message) => {
    const { problems, diagram } = await readDiagram(drawing(CHAIN, element));
    expect([diagram, problems]).toMatchObject([undefined, [{ element: "wash" }]]);
    expect(problems[0]?.message).toMatch(message);
  });

  test("a choreography", async () => {
    expect(await refusal(definitions(`<choreography id="dance" />`))).toEqual([
      "The choreography dance is not supported.",
    ]);
  });

  test("sub-processes more than twenty deep", async () => {
    const nest = (depth: number): string =>
      depth > 21 ? "" : subProcess(`s${depth}`, `s${depth + 1}`, nest(depth + 1));
    expect(await refusal(drawing("s1", nest(1)))).toEqual([`The sub-process "s21" (s21) is more than 20 levels deep.`]);
  });
});

test("an illegal id loses no event definition or lane set", async () => {
  const timer = `<intermediateCatchEvent id="wash"><timerEventDefinition id="7 days" /></intermediateCatchEvent>`;
  const lane = `<laneSet name="All" id="all lanes"><lane id="nurse"><flowNodeRef>wash</flowNodeRef></lane></laneSet>`;
  const { diagram } = await readDiagram(drawing(CHAIN, timer + lane));
  expect(diagram?.nodes.find(({ id }) => id === "wash")).toMatchObject({
    triggers: [{ type: "timer" }],
    role: { id: "nurse" },
  });
});

test("an event definition may be given by reference", async () => {
  const start = `<startEvent id="start"><eventDefinitionRef>bell</eventDefinitionRef></startEvent>`;
  const { diagram } = await readDiagram(definitions(`<timerEventDefinition id="bell" />${processOf(CHAIN, start)}`));
  expect(diagram?.nodes.find(({ id }) => id === "start")?.triggers).toEqual([{ type: "timer", code: "" }]);
});

describe("what the parser drops is an error that names it", () => {
  test.each([
    [`<task id="1st" />`, `The <task> on line 8 could not be read: the id "1st" must start with a letter`],
    [`<userTask id="séchage" />`, `The <userTask> on line 8 could not be read: the id "séchage" must`],
    [`<task id="dry" /><task id="dry" />`, `the id "dry" is used twice`],
    [`<parallelGateway id="a b" />`, "The <parallelGateway>"],
    [`<sequenceFlow id="2" sourceRef="start" targetRef="end" />`, "The <sequenceFlow>"],
    [`<laneSet><lane id="équipe" /></laneSet>`, "The <lane>"],
    [`<endEvent id="late"><eventDefinitionRef>gone</eventDefinitionRef></endEvent>`, "event definition gone"],
    [`<tsak id="dry" />`, "The <tsak> on line 8 could not be read: BPMN 2.0 has no such element."],
    [`<task name="Dry" />`, "A task has no id."],
    [`<sequenceFlow id="loose" sourceRef="wash" targetRef="gone" />`, "sequence flow loose does not end at a node"],
    [`<sequenceFlow id="loose" targetRef="wash" />`, "sequence flow loose does not start from a node"],
  ])("%s", async (element, message) => {
    expect(await refusal(drawing(CHAIN, element))).toEqual([expect.stringContaining(message)]);
  });
});

test.each([
  ["plain words", "Wash your hands.", /not well-formed XML|not a BPMN 2.0 diagram/],
  ["another kind of XML", `<svg xmlns="http://www.w3.org/2000/svg" />`, /not a BPMN 2.0 diagram/],
  ["a file cut short", drawing(CHAIN).slice(0, -40), /not well-formed XML/],
  ["a tag left open", drawing(CHAIN, `<task id="dry">`), /not well-formed XML: closing tag mismatch on line 11/],
  ["a diagram with nothing in it", definitions(`<process id="empty" />`), /no task, event or gateway/],
])("%s is refused with the cause", async (_, xml, cause) => {
  expect(await refusal(xml)).toEqual([expect.stringMatching(cause)]);
});
