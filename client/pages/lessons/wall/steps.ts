import type { Team, Wall } from "../../../../shared/protocol/wall.ts";

export type Step =
  "code" | "form" | "start" | "pause" | "resume" | "hold" | "end" | "debrief" | "next" | "report" | "close";

type Pace = Pick<Team, "phase" | "held">;

/** The orders that one team can take. One that has paused itself can still be held. */
export function ordersFor({ phase, held }: Pace): ("start" | "pause" | "resume" | "hold" | "end")[] {
  if (phase === "ended") return [];
  if (phase === "lobby") return ["start", "end"];
  return phase === "playing" ? ["pause", "end"] : held ? ["resume", "end"] : ["resume", "hold", "end"];
}

/** To the server, holding a paused team is the same order as pausing one that plays. */
export const orderOf = <Given extends Step>(step: Given | "hold") => (step === "hold" ? "pause" : step);

/** What the instructor can do for the whole class. The first is the obvious one. */
export function stepsOf(wall: Pick<Wall, "open" | "round" | "waiting"> & { teams: readonly Pace[] }): Step[] {
  const { open, round, waiting, teams } = wall;
  if (!open) return round > 0 ? ["debrief", "report"] : [];
  if (round === 0) return waiting.length > 0 ? ["form", "code", "close"] : ["code", "close"];
  const possible = new Set(teams.flatMap(ordersFor));
  if (possible.size === 0) return ["debrief", "next", "close"];
  return (["start", "pause", "resume", "hold", "end"] as const).filter(
    (step) => possible.has(step) && !(step === "hold" && possible.has("pause")),
  );
}
