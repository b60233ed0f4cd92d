import { withoutElements } from "../../../../shared/games/operating-room/studio/forget.ts";
import type { Outline } from "../../../../shared/games/operating-room/studio/outline.ts";
import type { Json } from "../../../../shared/json.ts";
import { fieldsOf, isFields, listOf, valueAt, withValue } from "../../../../shared/paths.ts";
import { idFrom } from "../../../../shared/script.ts";
import type { Fault } from "../../script/read.ts";
import type { Diagram } from "../diagram/diagram.ts";
import { NO_GO } from "../scenario/teamwork-fields.ts";
import { lanesOf } from "./defaults.ts";

const LEFT_OUT = {
  message: "this is for something that the diagram does not have, so it is left out",
  text: {
    en: "This is for something that is not in the diagram, so it is left out of play.",
    fr: "Ceci concerne un élément absent du diagramme, et reste donc hors du jeu.",
  },
};

const rowsOf = (script: Json, table: string) => Object.entries(fieldsOf(valueAt(script, [table])));

/**
 * A work's script made to fit its diagram, so that an author can draw first and fill in forms later. `leftOut` are the
 * rows for elements that are gone. What has the wrong shape is left as it is, for the schema to refuse.
 */
export function completed(script: Json, diagram: Diagram, outline: Outline): { script: Json; leftOut: Fault[] } {
  if (!isFields(script)) return { script, leftOut: [] };
  const steps = new Set(outline.steps.map(({ id }) => id));
  const drawn = new Set([...outline.elements, ...diagram.drawing.shapes.map(([id]) => id)]);
  const lanes = new Set<Json>(diagram.nodes.map(({ role }) => role.id));
  const isGone = (id: Json | undefined): id is string => typeof id === "string" && !drawn.has(id) && !lanes.has(id);

  const idle = rowsOf(script, "actions").filter(([id, row]) => !steps.has(id) && valueAt(row, ["who"]) === undefined);
  const stranded = [
    ...idle.map(([id]) => ({ path: ["actions", id], id })),
    ...rowsOf(script, "seats").flatMap(([seat, row]) =>
      lanesOf(row)
        .filter(isGone)
        .map((id) => ({ path: ["seats", seat], id })),
    ),
    ...rowsOf(script, "endings").flatMap(([ending, row]) => {
      const id = valueAt(row, ["at"]);
      return isGone(id) ? [{ path: ["endings", ending], id }] : [];
    }),
  ];

  let whole: Json = script;
  for (const [table, rows] of Object.entries(outline.defaults)) {
    const given = script[table] ?? {};
    if (isFields(given)) whole = withValue(whole, [table], { ...given, ...rows });
  }
  whole = withoutElements(whole, [...new Set(stranded.map(({ id }) => id))]);
  // A seat outlives the last task of its lane, since the author may be about to draw another.
  for (const [seat, row] of rowsOf(whole, "seats")) {
    const working = lanesOf(row).filter((lane) => lanes.has(lane));
    if (working.length < lanesOf(row).length) whole = withValue(whole, ["seats", seat, "lane"], working);
  }
  for (const id of steps) whole = withValue(whole, ["actions", id, "who"], undefined);

  // A flow that has ceased to be a choice keeps its row, in case it becomes one again.
  const leftOut = stranded.filter(({ id }) => !drawn.has(id)).map(({ path }) => ({ path, ...LEFT_OUT }));
  return { script: withVote(withChecklist(whole, steps), drawn), leftOut };
}

/** NPCs gather the facts that a step checks only when it is an item of a checklist. */
function withChecklist(script: Json, steps: ReadonlySet<string>): Json {
  const checklists = rowsOf(script, "checklists");
  const listed = new Set(checklists.flatMap(([, row]) => listOf(valueAt(row, ["items"]))));
  const items = [...steps].filter((id) => !listed.has(id) && listOf(valueAt(script, ["actions", id, "checks"])).length);
  if (items.length === 0) return script;
  const id = idFrom("checks", Object.keys(Object.fromEntries(checklists)));
  return withValue(script, ["checklists", id], { name: { en: "Checks", fr: "Vérifications" }, items });
}

/** Where the diagram has no vote of its own, the team can still call one. */
function withVote(script: Json, drawn: ReadonlySet<string>): Json {
  const actions = rowsOf(script, "actions");
  const isWanted = rowsOf(script, "topics").some(([, row]) => valueAt(row, ["answer"]) === NO_GO);
  const [seat] = rowsOf(script, "seats").map(([id]) => id);
  if (!isWanted || !seat || actions.some(([, row]) => valueAt(row, ["vote"]) === "go")) return script;
  const id = idFrom("go", [...actions.map(([action]) => action), ...drawn]);
  return withValue(script, ["actions", id], { name: "Go", who: [seat], seconds: 1, vote: "go" });
}
