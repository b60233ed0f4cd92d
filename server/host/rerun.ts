import type { Rerun, TimedInput } from "../games/contract.ts";
import { inSlices } from "../heavy/slices.ts";
import type { Match } from "./match.ts";

/** `fresh` makes the match as it was before its first input. */
export function rerunOf(fresh: () => Match, untilTick: number): Rerun {
  function* play(given: readonly TimedInput[], npcs: "thinking" | "silent") {
    // A program's answers hold only for the play that asked.
    const inputs = given.filter(({ input }) => input.type !== "external");
    const match = fresh();
    for (let next = 0; ; match.advance()) {
      if (match.tick > 0 && npcs === "thinking") yield* match.think();
      for (let due = inputs[next]; due && due.tick <= match.tick; due = inputs[++next]) match.submit(due.input);
      if (match.isOver || match.tick >= untilTick) return { state: match.state, events: match.events };
      yield;
    }
  }
  return (inputs, npcs) => inSlices(play(inputs, npcs));
}
