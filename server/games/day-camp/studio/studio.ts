import type { Json } from "../../../../shared/json.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import { clamp } from "../../../ai/range.ts";
import type { Studio } from "../../contract.ts";
import { say } from "../../guide-words.ts";
import { parseScript, placed } from "../../script/parse.ts";
import { shippedContent } from "../../script/shipped.ts";
import { faultsOf } from "../script/faults.ts";
import { CONTENT } from "../script/read.ts";
import { type Script, scriptSchema } from "../script/script.ts";
import type { State } from "../state.ts";
import { warningsOf } from "./warnings.ts";

/** The smallest camp. These children's stories need nobody else. */
const LEAST = { children: ["zeus", "medusa", "hades", "artemis"], counsellors: ["hestia"], days: ["opening"] };

/** A rehearsal plays whole weeks, until it has seen about this many days of one child. That is ten of the shipped week. */
const REHEARSED_CHILD_DAYS = 910;
const MOST_WEEKS = 30;

const PLAYS: Pair = [
  "Each run plays every day of the camp, with NPCs in every seat. The larger the camp, the fewer the runs.",
  "Chaque partie joue tous les jours du camp, avec des PNJ à tous les rôles. Plus le camp est grand, moins il y a de parties.",
];
const WITHDRAWN: Pair = ["{{name}} was taken out of the camp", "{{name}} a quitté le camp"];

export const studio: Studio<Script> = {
  schema: scriptSchema,
  fileFields: [],
  importers: {},

  async blank() {
    const week = await shippedContent(CONTENT, "camp-week");
    const kept = Object.entries(LEAST).map(([table, ids]) => [
      table,
      Object.fromEntries(ids.map((id) => [id, Object(week[table])[id] as Json])),
    ]);
    const script = {
      ...week,
      ...Object.fromEntries(kept),
      title: { en: "A new camp", fr: "Un nouveau camp" },
      summary: { en: "One day with four children.", fr: "Une journée avec quatre enfants." },
      text: {
        en: "Watch their faces, and send them home happy.",
        fr: "Observez leurs visages, et rendez-les heureux.",
      },
      targets: [52],
    };
    return { game: "day-camp", script, files: {} };
  },

  async read(work) {
    const parsed = parseScript(work.script, scriptSchema);
    if ("problems" in parsed) return { kind: "scenario", problems: parsed.problems, found: {} };
    const { script } = parsed;
    const errors = placed(faultsOf(script));
    const problems = [...errors, ...placed([...warningsOf(script)], "warning")];
    return { kind: "scenario", problems, found: {}, ...(errors.length === 0 && { scenario: script }) };
  },

  rehearsal({ children, targets }) {
    const days = targets.length;
    const runs = clamp(Math.round(REHEARSED_CHILD_DAYS / (days * Object.keys(children).length)), 1, MOST_WEEKS);
    return { runs, plays: say(PLAYS) };
  },

  /** Everyone's goal or scene in hand, so that the editor can tell how much of their time each takes. */
  watch(state) {
    const { day, people } = state as State;
    const goals = Object.values(people).flatMap(({ goal, group }) => (goal && group ? [goal] : []));
    const zones = Object.values(day.vignettes.parts).map(({ zone }) => `zone:${zone}`);
    return day.phase === "day" ? [...goals, ...zones] : [];
  },

  trace({ children }, { state }) {
    const stuck = Object.entries(children)
      .filter(([id]) => (state as State).people[id]?.stance === "withdrawn")
      .map(([id, { name }]) => ({ key: id, name: say(WITHDRAWN, { name }), path: ["children", id] }));
    return { done: {}, stuck };
  },
};
