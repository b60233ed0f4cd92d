import type { SeatId } from "../../../../shared/audience.ts";
import type { Objective } from "../../../../shared/debrief.ts";
import { phrase } from "../../../../shared/games/operating-room/phrases.ts";
import type { Script } from "../scenario/script.ts";
import { turnIn } from "../teamwork/talk.ts";
import { callsForNoGo } from "../teamwork/variant.ts";
import { loopsLeftOpen } from "./findings.ts";
import { eventsOf, loopsIn, type Review } from "./log.ts";
import { judgeTroubles } from "./troubles.ts";

/** The script's objectives, or for one that names none, such as a drill's, one for each step. */
export function goalsOf({ theCase: { script, protocol }, state }: Review): Script["objectives"] {
  if (Object.keys(script.objectives).length > 0) return script.objectives;
  const steps = [...state.done, ...protocol.stepsLeft(state.situation)];
  return Object.fromEntries(steps.map((id) => [id, { name: protocol.act(id).name, steps: [id], spoiledBy: [] }]));
}

export function protocolObjectives(review: Review): Objective[] {
  const deeds = eventsOf(review, "did");
  return Object.entries(goalsOf(review)).map(([id, { name: title, steps, spoiledBy }]): Objective => {
    const fault = deeds.find(
      ({ data }) => spoiledBy.includes(data.act) || (data.standing === "stray" && steps.includes(data.act)),
    );
    if (fault) return { id, title, outcome: "missed", tick: fault.tick };
    if (!steps.every((step) => review.state.done.includes(step))) return { id, title, outcome: "not-reached" };
    return { id, title, outcome: "met", tick: deeds.findLast(({ data }) => steps.includes(data.act))?.tick ?? 0 };
  });
}

/** For the team, or with `seat` for the person who held it: only what was theirs to do, and only what they did. */
export function teamworkObjectives(review: Review, seat?: SeatId): Objective[] {
  if (!review.theCase.doctrine.hasFacts) return [];
  const troubles = judgeTroubles(review)
    .filter(({ seats }) => seat === undefined || seats.includes(seat))
    .map(({ id, kind, name, outcome, tick }): Objective => {
      const moment = review.events.find((event) => event.tick === tick && event.seat === seat && event.by);
      const borrowed = seat !== undefined && outcome === "met" && moment?.by === "npc";
      return { id, title: phrase(`objective.${kind}`, { what: name }), outcome: borrowed ? "by-npc" : outcome, tick };
    });
  return [...troubles, ...decision(review, seat), ...checklists(review, seat), ...loops(review, seat)];
}

function decision(review: Review, seat: SeatId | undefined): Objective[] {
  const { theCase, state } = review;
  if (!theCase.doctrine.go) return [];
  const base = { id: "decision", title: phrase("objective.decision") };
  const decided = eventsOf(review, "decided").at(-1);
  // A vote that the diagram does not hold is called only when there is cause.
  if (!decided && !theCase.doctrine.go.step) return [];
  if (!decided || (decided.data.go && !state.board.committed)) return [{ ...base, outcome: "not-reached" }];
  const ballot = eventsOf(review, "voted").findLast((event) => event.seat === seat);
  if (ballot?.by === "npc") return [{ ...base, outcome: "by-npc", tick: ballot.tick }];
  const go = ballot?.data.ballot.go ?? decided.data.go;
  return [
    { ...base, outcome: go === callsForNoGo(theCase, state.truth) ? "missed" : "met", tick: (ballot ?? decided).tick },
  ];
}

function checklists(review: Review, seat: SeatId | undefined): Objective[] {
  const { theCase, state } = review;
  const items = Object.values(theCase.script.checklists).flatMap((checklist) => checklist.items);
  if (!items.some((item) => seat === undefined || theCase.protocol.act(item).who.includes(seat))) return [];
  const base = { id: "checklists", title: phrase("objective.checklists") };
  const slipOf = (kind: string) =>
    state.truth.slips.find((slip) => slip.kind === kind && (seat === undefined || slip.by === "person"));
  const [unchecked, unrecorded] = [slipOf("unchecked"), slipOf("unrecorded")];
  if (unchecked) return [{ ...base, outcome: "missed", tick: unchecked.tick }];
  if (unrecorded) return [{ ...base, outcome: "unknown", tick: unrecorded.tick }];
  const ticks = eventsOf(review, "did").filter(({ data }) => items.includes(data.act));
  const last = ticks.at(-1);
  if (!last) return [{ ...base, outcome: "not-reached" }];
  return [
    {
      ...base,
      outcome: seat !== undefined && ticks.every(({ by }) => by === "npc") ? "by-npc" : "met",
      tick: last.tick,
    },
  ];
}

/** Loops between NPCs earn the team nothing while a person is in it. */
function loops(review: Review, seat: SeatId | undefined): Objective[] {
  const { played, team } = review.state;
  const concerned = seat ? [seat] : played.length > 0 ? played : team.map((member) => member.seat);
  const theirs = loopsIn(review).filter(({ from, to }) => concerned.includes(from) || concerned.includes(to));
  const last = theirs.at(-1);
  if (!last) return [];
  const base = { id: "loops", title: phrase("objective.loops") };
  const open = loopsLeftOpen(review).find((loop) => seat === undefined || turnIn(loop) === seat);
  if (open) return [{ ...base, outcome: review.state.aloud ? "unknown" : "missed", tick: open.tick }];
  // The session ended before any of them could be closed.
  if (theirs.every(({ stage }) => stage !== "confirmed")) return [{ ...base, outcome: "not-reached" }];
  const own = eventsOf(review, "looped").filter((event) => event.seat === seat);
  return [
    { ...base, outcome: own.length > 0 && own.every(({ by }) => by === "npc") ? "by-npc" : "met", tick: last.tick },
  ];
}
