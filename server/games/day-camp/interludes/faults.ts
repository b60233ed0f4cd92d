import { say } from "../../guide-words.ts";
import type { Fault } from "../../script/read.ts";
import type { Script } from "../script/script.ts";
import { INTERLUDES, interludesIn } from "./registry.ts";

export function* interludeFaults(script: Script): Generator<Fault> {
  const faults = INTERLUDES.flatMap((interlude) => [...interlude.faults(script)]);
  if (faults.length > 0 || script.alone === null) return yield* faults;
  const ids = interludesIn(script).map(({ interlude }) => interlude.id);
  if (ids.includes(script.alone)) return;
  yield {
    path: ["alone"],
    message: `this camp has no interlude "${script.alone}". It has: ${ids.join(", ") || "none"}`,
    text: say(["This camp has no such game to play alone.", "Ce camp n’a pas ce jeu à jouer seul."]),
  };
}
