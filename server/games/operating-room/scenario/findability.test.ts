import { expect, test } from "vitest";
import { DRESSING, edited, messagesOf, scenarioFrom } from "../testing/files.ts";

const FACTS = `
topics:
  sterility: { name: Sterility, values: { sound: Sound, torn: Torn }, alarming: [torn] }
  size: { name: Size, values: { small: Small, large: Large } }
sources:
  label: { name: Label, form: label, topics: [sterility, size] }
  order: { name: Order, form: label, topics: [size] }
variants: [{ weight: 1, anomalies: [fault] }]
anomalies:
`;

const reads = (step: string, how: string): [string, string] => [`  ${step}: { `, `  ${step}: { reads: ${how}, `];

async function readingOf(anomaly: string, ...edits: [string, string][]) {
  return scenarioFrom(`${edited(DRESSING, ...edits)}${FACTS}  fault: { name: Fault, lesson: Look., ${anomaly} }\n`);
}

const TORN = "alters: { label.sterility: torn }";
const OTHER_SIZE = "alters: { label.size: other }";

test.each<[string, string, ...[string, string][]]>([
  ["no action reads", TORN],
  ["no action reads", `${TORN}, witness: [nurse]`],
  ["after it has struck", `${TORN}, strikes: open-pack`, reads("dress", "label")],
  ["before it arises", `${TORN}, after: dress`, reads("open-pack", "label")],
  ["not alarming", OTHER_SIZE, reads("open-pack", "label")],
  ["not alarming", "alters: { label.sterility: sound }", reads("open-pack", "label")],
  [
    "not alarming",
    "alters: { label.size: other, order.size: other }",
    reads("open-pack", "label"),
    reads("dress", "order"),
  ],
])("an anomaly that nobody can find is a warning, with its line: %s, for %s", async (cause, anomaly, ...edits) => {
  const { problems, scenario } = await readingOf(anomaly, ...edits);
  expect(problems).toMatchObject([{ severity: "warning", message: expect.stringContaining(cause) }]);
  expect(problems[0]?.message).toMatch(/^Line 45: anomalies.fault: nobody can find/);
  expect(scenario).toBeDefined();
});

test.each<[string, string, ...[string, string][]]>([
  ["it is alarming, and read in time", `${TORN}, strikes: dress`, reads("open-pack", "label")],
  ["its source can be read at any time", `${TORN}, strikes: open-pack`, reads("dress", "label, flexible: true")],
  ["someone sees it arise", `${TORN}, after: open-pack, witness: [nurse]`],
  ["another source contradicts it", OTHER_SIZE, reads("open-pack", "label"), reads("dress", "order")],
])("an anomaly can be found when %s", async (_, anomaly, ...edits) => {
  expect(messagesOf(await readingOf(anomaly, ...edits))).toEqual([]);
});
