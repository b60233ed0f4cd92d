import { otherSide } from "../../../shared/games/arena/ruleset.ts";
import type { Generated } from "../../../shared/games/arena/strategies.ts";
import type { Pair } from "../../../shared/pairs.ts";
import { behavioursIn } from "../../ai/strategy/running.ts";
import type { Studio } from "../contract.ts";
import { say } from "../guide-words.ts";
import type { Reading } from "../reading.ts";
import { parseScript, placed } from "../script/parse.ts";
import { shippedContent } from "../script/shipped.ts";
import { generate } from "./bots/generator.ts";
import { rosterOf, strategyOf } from "./bots/roster.ts";
import { drawRules } from "./engine/draw.ts";
import { faultsOf, warningsOf } from "./script/faults.ts";
import { fieldOf } from "./script/map.ts";
import { CONTENT } from "./script/read.ts";
import { type Script, scriptSchema } from "./script/script.ts";
import { botOf, featuredSide, type State } from "./state.ts";

/** Null stands for the default rules. */
const SHOWN_DRAWS = [null, 1, 2, 3];
/** A rehearsal is about this long, in whole rounds of every other bot on both sides. */
const REHEARSED_MATCHES = 60;

const PLAYS: Pair = [
  "The bot that is offered first plays each of the others in turn, on both sides, under new rules every time.",
  "Le robot proposé en premier affronte tour à tour chacun des autres, des deux côtés, avec de nouvelles règles à chaque fois.",
];

function generatedBy(script: Script): Generated {
  const field = fieldOf(script.map);
  const draws = SHOWN_DRAWS.map((seed) => ({ seed, rules: seed === null ? script.rules : drawRules(script, seed) }));
  return Object.fromEntries(
    Object.entries(script.strategies).flatMap(([id, { generate: commission }]) => {
      if (!commission) return [];
      return [
        [
          id,
          draws.map(({ seed, rules }) => ({ seed, patrols: rules.patrols, graph: generate(field, rules, commission) })),
        ],
      ];
    }),
  );
}

export const studio: Studio<Script> = {
  schema: scriptSchema,
  fileFields: [],
  importers: {},

  async blank() {
    const script = {
      ...(await shippedContent(CONTENT, "arena-meadow")),
      title: { en: "A new arena", fr: "Une nouvelle arène" },
      summary: { en: "Capture the flag on a map of your own.", fr: "La prise du drapeau, sur votre propre carte." },
    };
    return { game: "arena", script, files: {} };
  },

  async read(work): Promise<Reading<Script>> {
    const parsed = parseScript(work.script, scriptSchema);
    if ("problems" in parsed) return { kind: "scenario", problems: parsed.problems, found: {} };
    const { script } = parsed;
    const errors = placed(faultsOf(script));
    if (errors.length > 0) return { kind: "scenario", problems: errors, found: {} };
    const problems = placed(warningsOf(script), "warning");
    return { kind: "scenario", problems, found: { generated: generatedBy(script) }, scenario: script };
  },

  rehearsal(script) {
    const round = 2 * (rosterOf(script).length - 1);
    return { runs: round * Math.max(1, Math.floor(REHEARSED_MATCHES / round)), plays: say(PLAYS) };
  },

  /** Whom the featured bot played and how it fared, and in how many turns each of its behaviours ran. */
  trace(script, run) {
    const state = run.state as State;
    const { position, opponent, thoughts } = state;
    const side = featuredSide(state);
    const rival = botOf(script, state, otherSide(side));
    const done: Record<string, number> = {
      [`played:${rival}`]: 1,
      [`won:${rival}`]: Number(position.result?.winner === side),
      [`drawn:${rival}`]: Number(position.result?.winner === null),
    };
    const strategy = strategyOf(script, opponent, position);
    for (const id of strategy ? thoughts[side].flatMap((mind) => behavioursIn(strategy, mind)) : [])
      done[`behaviour:${id}`] = (done[`behaviour:${id}`] ?? 0) + 1;
    return { done, stuck: [] };
  },
};
