import { basename, parse, resolve } from "node:path";
import { Recent } from "../../../ai/recent.ts";
import { error, type Problem, type Reading, readText } from "../../reading.ts";
import { type Fault, readScript } from "../../script/read.ts";
import { type DiagramReading, readDiagram } from "../diagram/read.ts";
import { CONTENT } from "./content.ts";
import { drillScript } from "./drill.ts";
import { unfindableAnomalies } from "./findability.ts";
import { unplayableParts } from "./playability.ts";
import { brokenReferences } from "./references.ts";
import { MOST_SEATS, type Scenario, scriptSchema } from "./script.ts";

/** Many scripts name the same diagram, and most edits in the studio leave it as it was. */
const diagrams = new Recent<Promise<DiagramReading>>(4);

/** A bare diagram, as a drill. */
export async function readDrill(file: string): Promise<Reading<Scenario>> {
  const { problems, roles, tasks, diagram, xml } = await readDiagramFile(file);
  const reading = { kind: "diagram", problems, found: { roles, tasks } };
  if (!diagram) return reading;
  const reserved = [...diagram.nodes, ...diagram.flows].find(({ id }) => id in Object.prototype);
  if (reserved) return { ...reading, problems: [error(`The id "${reserved.id}" is a reserved word.`)] };
  const script = drillScript(diagram, { name: basename(file), stem: parse(file).name });
  if (Object.keys(script.seats).length > MOST_SEATS) {
    return { ...reading, problems: [error(`The diagram has more than ${MOST_SEATS} roles.`)] };
  }
  const seats = Object.values(script.seats).map(({ name }) => name.en);
  return { ...reading, found: { roles: seats, tasks }, scenario: { script, diagram, xml } };
}

/** A YAML script, with those that it extends and the diagram that they name. */
export async function readScenario(file: string): Promise<Reading<Scenario>> {
  const refused = (problems: Problem[], found = {}) => ({ kind: "scenario", problems, found });
  const read = await readScript(file, scriptSchema, CONTENT);
  if ("problems" in read) return refused(read.problems);
  const { script, layers } = read;

  const { diagram, xml, roles, tasks, ...drawn } = await readDiagramFile(
    resolve(layers.folderOf("diagram"), script.diagram),
  );
  const problems = drawn.problems.map((problem) => ({ ...problem, message: `${script.diagram}: ${problem.message}` }));
  const found = { roles, tasks };
  if (!diagram) return refused(problems, found);

  const scenario = { script, diagram, xml };
  const { errors, warnings } = faultsOf(scenario);
  problems.push(...layers.located(errors));
  problems.push(...layers.located(warnings).map((problem): Problem => ({ ...problem, severity: "warning" })));
  return errors.length > 0 ? refused(problems, found) : { kind: "scenario", problems, found, scenario };
}

/** Of a script that fits the schema, with a diagram that is sound. */
export function faultsOf(scenario: Scenario): { errors: Fault[]; warnings: Fault[] } {
  const { script, diagram } = scenario;
  const broken = brokenReferences(script, diagram);
  if (broken.length > 0) return { errors: broken, warnings: [] };
  return { errors: unplayableParts(scenario), warnings: unfindableAnomalies(script, diagram) };
}

export async function readKnownDiagram(xml: string): Promise<DiagramReading> {
  return structuredClone(await diagrams.get(xml, () => readDiagram(xml)));
}

async function readDiagramFile(file: string): Promise<DiagramReading & { xml: string }> {
  const xml = await readText(file);
  return typeof xml === "string"
    ? { ...(await readKnownDiagram(xml)), xml }
    : { problems: [xml], roles: [], tasks: [], xml: "" };
}
