import type { Outline } from "../../../../shared/games/operating-room/studio/outline.ts";
import type { Json } from "../../../../shared/json.ts";
import { valueAt } from "../../../../shared/paths.ts";
import type { Work } from "../../../../shared/protocol/studio.ts";
import { isError, type Problem, type Reading } from "../../reading.ts";
import { parseScript, placed } from "../../script/parse.ts";
import type { Fault } from "../../script/read.ts";
import { type Diagram, mentionNode } from "../diagram/diagram.ts";
import { faultsOf, readKnownDiagram } from "../scenario/read.ts";
import { type Scenario, scriptSchema } from "../scenario/script.ts";
import { completed } from "./completion.ts";
import { lanesOf, outlineOf } from "./defaults.ts";

const NO_DIAGRAM = {
  path: ["diagram"],
  message: "the work holds no such file",
  text: { en: "This case has no diagram yet.", fr: "Ce cas n’a pas encore de diagramme." },
};

/** What is wrong with the diagram never hides what is wrong in a form. `found.outline` is there for both. */
export async function readWork(work: Work): Promise<Reading<Scenario>> {
  const kind = "scenario";
  const xml = valueAt(work.files, [String(valueAt(work.script, ["diagram"]))]);
  if (typeof xml !== "string") return { kind, problems: placed([NO_DIAGRAM]), found: {} };

  const { diagram, drawn, roles, tasks, ...reading } = await readKnownDiagram(xml);
  const problems: Problem[] = reading.problems.map((problem) => ({ ...problem, path: ["diagram"] }));
  if (!drawn) return { kind, problems, found: { roles, tasks } };

  problems.push(...placed(looseTasks(drawn), "warning"));
  const outline = outlineOf(work.script, drawn);
  const found = { roles, tasks, outline };
  const { script, leftOut } = completed(work.script, drawn, outline);
  const parsed = parseScript(script, scriptSchema);
  const scenario = diagram && "script" in parsed ? { script: parsed.script, diagram, xml } : undefined;
  const { errors = [], warnings = [] } = scenario ? faultsOf(scenario) : {};
  const inScript = [
    ...("problems" in parsed ? parsed.problems : []),
    ...placed(errors),
    ...placed([...warnings, ...leftOut], "warning"),
  ];
  problems.push(...inScript.map((problem) => onItsElement(problem, script, outline)));
  return { kind, problems, found, ...(scenario && !problems.some(isError) ? { scenario } : {}) };
}

/** BPMN starts a task that nothing leads into. Beside a start event, that is more often an arrow yet to be drawn. */
function looseTasks({ nodes, flows, messages = [] }: Diagram): Fault[] {
  const entered = new Set([...flows, ...messages].map(({ to }) => to));
  const started = new Set(nodes.filter(({ kind }) => kind === "start").map(({ process }) => process));
  return nodes
    .filter(({ id, kind, process }) => kind === "task" && started.has(process) && !entered.has(id))
    .map((task) => ({
      path: ["diagram"],
      element: task.id,
      message: `no flow leads to the ${mentionNode(task)}, so it is due from the start`,
      text: {
        en: "No arrow leads to this task, so it is due from the very start.",
        fr: "Aucune flèche ne mène à cette tâche : elle est donc à faire dès le début.",
      },
    }));
}

/** A step's row stands for its element, a seat's for its lane, and an ending's for its end event. */
function onItsElement({ element, ...problem }: Problem, script: Json, { steps, elements }: Outline): Problem {
  const [table, id] = problem.path ?? [];
  const row = valueAt(script, problem.path?.slice(0, 2) ?? []);
  const [lane] = table === "seats" ? lanesOf(row) : [];
  const candidates = [
    element,
    table === "actions" && steps.find((step) => step.id === id)?.element,
    table === "endings" && valueAt(row, ["at"]),
  ];
  const drawn = candidates.find((candidate) => elements.includes(candidate as string)) ?? lane;
  return typeof drawn === "string" ? { ...problem, element: drawn } : problem;
}
