import type { SeatId } from "../../shared/audience.ts";
import { isScored, type Objective, type Outcome } from "../../shared/debrief.ts";
import type { Localised, Phrases } from "../../shared/text.ts";
import { endingOf, localise } from "./words.ts";

export type Goal = Omit<Objective, "title"> & { title: Localised };

/** The little of an outcome that results need, in words. `score` is null when the session was never debriefed. */
export type Digest = {
  score: number | null;
  finished: boolean;
  ending: Localised;
  goals: Goal[];
  people: { seat: SeatId; score: number; goals: Goal[] }[];
};

export function digestOf(outcome: Outcome, phrases: Phrases | undefined): Digest {
  const { score, objectives, people = [] } = outcome.debrief;
  const worded = (list: Objective[]) => list.map((each) => ({ ...each, title: localise(each.title, phrases) }));
  return {
    score: isScored(outcome) && outcome.ending !== "fault" ? Math.round(score) : null,
    finished: outcome.finished,
    ending: endingOf(outcome, phrases),
    goals: worded(objectives),
    people: people.map(({ seat, score, objectives }) => ({
      seat,
      score: Math.round(score),
      goals: worded(objectives),
    })),
  };
}
