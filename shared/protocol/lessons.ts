import { z } from "zod";
import type { SeatId } from "../audience.ts";
import type { Briefing } from "../briefing.ts";
import type { Guide } from "../guide.ts";
import type { Localised } from "../text.ts";
import { oneLine } from "./messages.ts";
import type { Phase } from "./session.ts";

export const MOST_TEAMS = 100;
export const MOST_ATTENDING = 400;
export const LONGEST_LEARNER_NAME = 100;
export const LONGEST_TIME_LIMIT_MINUTES = 240;
export const MOST_WATCH_LINES = 8;
export const LONGEST_WATCH_LINE = 160;

/** How a lesson is run. It is fixed at the launch. */
export const planSchema = z.object({
  teaming: z.enum(["random", "groups"]).default("random"),
  /** How many teams to form at random. Null gives everyone a seat, as far as professions allow. */
  teams: z.int().min(1).max(MOST_TEAMS).nullable().default(null),
  /** The seats that NPCs keep. */
  reserved: z.array(z.string()).default([]),
  /** The seats open to each profession. One that is not listed gets those of `seatsFor`. */
  professions: z.record(z.string(), z.array(z.string())).default({}),
  /** One variant for all teams in the first round. Null draws one for each team. */
  seed: z.int().min(0).max(0x7fff_ffff).nullable().default(null),
  /** Minutes of play on the wall clock, pauses apart. */
  minutes: z.int().min(1).max(LONGEST_TIME_LIMIT_MINUTES).nullable().default(null),
  settings: z.record(z.string(), z.string()).default({}),
  watchFor: z.array(oneLine(LONGEST_WATCH_LINE).min(1)).max(MOST_WATCH_LINES).default([]),
});
export type Plan = z.output<typeof planSchema> & {
  /** The lines of `watchFor` that are the game's own, in every language. The server adds them at the launch. */
  translated?: Localised[];
};

export type LessonSummary = {
  id: string;
  code: string;
  game: string;
  title: Localised;
  createdAt: string;
  /** Whether learners can still join. */
  open: boolean;
  /** How many have been formed. */
  rounds: number;
  attended: number;
};

/** `next` is the `after` parameter that gives the next page. */
export type LessonPage = { lessons: LessonSummary[]; next: string | null };

/** One team's play in one round. A branch has the round and the team of its parent. */
export type TeamSession = {
  id: string;
  round: number;
  team: number;
  teamName: string | null;
  phase: Phase;
  score: number | null;
  branch: { parent: string | null; tick: number } | null;
  players: { learner: string | null; name: string; seat: SeatId | null }[];
};

/** For its instructors. `sessions` are in the order of their making. */
export type Lesson = LessonSummary & {
  class: { id: string; name: string };
  briefing: Briefing;
  plan: Plan;
  sessions: TeamSession[];
};

/** A seed for each variant of a scenario, with its answers. */
export type Variants = { variants: { seed: number; guide: Guide }[] };

/** The answers for each variant that a lesson's teams have been given. Before any team, for each that they may get. */
export type Answers = { sheets: { guide: Guide; teams: { round: number; team: number }[] }[] };

/** Where a learner is to go: `/play/<code>` as that player, or the debrief once the phase is `ended`. */
export type Place = {
  id: string;
  code: string;
  player: number;
  phase: Phase;
  round: number;
  team: number;
  teamName: string | null;
};

/** What a lesson's code leads to. `you` is null until this device has joined. */
export type LessonDoor = {
  code: string;
  className: string;
  briefing: Briefing;
  open: boolean;
  /** The name that this device's personal link gives it in the class, so that none need be typed. */
  known: string | null;
  /** `listed` is false when the roster has nobody of that name. `place` is null while they wait for a team. */
  you: { name: string; listed: boolean; removed: boolean; place: Place | null } | null;
};

/** What the players of a team know of its lesson. */
export type LessonBadge = {
  id: string;
  code: string;
  round: number;
  team: number;
  teamName: string | null;
  watchFor: string[];
} & Pick<Plan, "translated">;
