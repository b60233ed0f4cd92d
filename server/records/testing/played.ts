import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Objective } from "../../../shared/debrief.ts";
import { untranslated } from "../../../shared/text.ts";
import { STORED } from "../../store/testing/stored-session.ts";
import { uuidOf } from "../identifiers.ts";
import type { Attendee, Played } from "../played.ts";

export const GAME_IDS = ["operating-room", "day-camp", "home-energy"];

export const storedFile = (game: string) => readFileSync(join(STORED, `${game}-1.understudy`));

export const idOf = (name: string) => uuidOf("6ba7b810-9dad-11d1-80b4-00c04fd430c8", name);

export const learner = (number: number, name: string, removed = false): Attendee => ({
  ...{ number, name, removed },
  learnerId: idOf(name),
});

export const goals = (outcomes: Record<string, Objective["outcome"]>) =>
  Object.entries(outcomes).map(([id, outcome]) => ({ id, title: untranslated(id), outcome }));

/** Unless told otherwise, Ada held the red seat for all of its minute. */
export function played(name: string, changes: Partial<Played> = {}): Played {
  const title = { en: "Drill", fr: "Exercice" };
  const seats = Object.entries({ red: "rouge", blue: "bleu" }).map(([id, fr]) => ({
    ...{ id, name: { en: id, fr }, brief: title, colour: id },
  }));
  return {
    id: idOf(name),
    briefing: { id: "drill", game: "toy", title, summary: title, text: title, minutes: 1, seats },
    ...{ createdAt: new Date("2026-03-02T23:30:00Z"), updatedAt: new Date("2026-03-03T00:30:00Z"), ticks: 600 },
    ...{ branchTick: null, classId: null, lessonId: null, round: 1, team: 1, teamName: null },
    ...{ score: 50, finished: true, ending: { en: "Done", fr: "Fini" }, goals: [], people: [] },
    players: [learner(1, "Ada")],
    tenures: [{ tick: 0, seat: "red", player: 1 }],
    ...changes,
  };
}
