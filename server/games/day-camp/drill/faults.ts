import { REFUGE } from "../../../../shared/games/day-camp/drill.ts";
import { nameOfSource } from "../../../../shared/games/day-camp/goals.ts";
import type { Pair } from "../../../../shared/pairs.ts";
import { say } from "../../guide-words.ts";
import type { Fault } from "../../script/read.ts";
import type { Script } from "../script/script.ts";
import { knowsToFlee } from "./drill.ts";

const PLACE: Pair = [
  "Pick a place other than the gate, where everyone gathers.",
  "Choisissez un autre lieu que le portail, où tout le monde se rassemble.",
];
const GOAL: Pair = [
  "A drill needs a goal that arises from “{{source}}”.",
  "Un exercice demande un but déclenché par « {{source}} ».",
];

export function* drillFaults(script: Script): Generator<Fault> {
  for (const [id, { drill }] of Object.entries(script.days)) {
    if (drill === null) continue;
    const path = ["days", id, "drill"];
    if (drill === REFUGE || !Object.hasOwn(script.places, drill))
      yield { path, message: `expected a place other than the ${REFUGE}`, text: say(PLACE) };
    if (knowsToFlee(script)) continue;
    const text = say(GOAL, { source: nameOfSource({ when: "in-danger" }) });
    yield { path, message: 'no goal arises when "in-danger", so nobody could flee', text };
  }
}
