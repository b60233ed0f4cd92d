import { BUILT_IN_BOTS } from "../../../../shared/games/arena/backdrop.ts";
import { PATROLS, TRAITS } from "../../../../shared/games/arena/ruleset.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import { faultsOf as graphFaults, unreached } from "../../../ai/strategy/faults.ts";
import type { Fault } from "../../script/layers.ts";
import { fault, mapFaults, mapWarnings } from "./map.ts";
import type { Script } from "./script.ts";

const WORDS = {
  reversed: ["the least is above the most", "le minimum dépasse le maximum"],
  taken: ["a built-in bot has this id", "un robot intégré porte cet identifiant"],
  either: ["give either `graph` or `generate`", "il faut soit `graph`, soit `generate`"],
  nobody: ["leave at least one patrol to recruit", "laissez au moins une patrouille à recruter"],
  unreached: [
    "nothing leads to this behaviour, so it never runs",
    "rien ne mène à ce comportement, qui ne tourne donc jamais",
  ],
} as const satisfies Record<string, Pair>;

/** What the schema cannot see. */
export function faultsOf({ map, draw, opponent, strategies }: Script): Fault[] {
  const faults = mapFaults(map);
  for (const trait of TRAITS) if (draw[trait][0] > draw[trait][1]) faults.push(fault(["draw", trait], WORDS.reversed));
  const bots = [...Object.keys(strategies), ...BUILT_IN_BOTS];
  if (!bots.includes(opponent)) {
    const known = bots.join(", ");
    faults.push(
      fault(["opponent"], [`there is no such bot (known: ${known})`, `ce robot n’existe pas (connus : ${known})`]),
    );
  }
  for (const [id, { graph, generate }] of Object.entries(strategies)) {
    const path = ["strategies", id];
    if (BUILT_IN_BOTS.some((bot) => bot === id)) faults.push(fault(path, WORDS.taken));
    if (!graph === !generate) faults.push(fault(path, WORDS.either));
    if (PATROLS.every((patrol) => generate?.constraints.without.includes(patrol)))
      faults.push(fault([...path, "generate", "constraints", "without"], WORDS.nobody));
    if (PATROLS.every((patrol) => graph?.preferences[patrol] === 0))
      faults.push(fault([...path, "graph", "preferences"], WORDS.nobody));
    if (graph) faults.push(...graphFaults(graph).map((each) => fault([...path, "graph", ...each.path], each.words)));
  }
  return faults;
}

/** Of a script with no fault. */
export function warningsOf({ map, strategies }: Script): Fault[] {
  const idle = Object.entries(strategies).flatMap(([id, { graph }]) =>
    (graph ? unreached(graph) : []).map((each) =>
      fault(["strategies", id, "graph", "behaviours", each], WORDS.unreached),
    ),
  );
  return [...mapWarnings(map), ...idle];
}
