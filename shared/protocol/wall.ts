import { z } from "zod";
import type { SeatId } from "../audience.ts";
import type { Cues } from "../cue.ts";
import type { Seen } from "../entity.ts";
import type { Recorded } from "../event.ts";
import type { Json } from "../json.ts";
import type { Refusal } from "../refusal.ts";
import type { Text } from "../text.ts";
import { LONGEST_CHAT_LINE } from "./chat.ts";
import { oneLine, type Reply } from "./messages.ts";
import type { Phase, SessionStatus, Speed } from "./session.ts";

export type Attendee = {
  learner: string;
  name: string;
  profession: string | null;
  /** False when the roster has nobody of that name. */
  listed: boolean;
  connected: boolean;
};

/** A member without a seat observes. */
export type Member = Attendee & { seat: SeatId | null };

/** Why a team may need its instructor, the most pressing first. */
export type Attention =
  /** A learner has raised a hand, is not connected, or holds a seat and has long done nothing. */
  | { reason: "hand" | "away" | "idle"; learner: string }
  /** The game has just warned of something, perhaps of what a seat did. */
  | { reason: "trouble"; text: Text; seat?: SeatId }
  | { reason: "behind" };

export type Team = {
  number: number;
  name: string | null;
  session: string;
  /** Set when the team is playing again from that moment. */
  branchTick: number | null;
  phase: Phase;
  /** Paused by an instructor. */
  held: boolean;
  speed: Speed;
  tick: number;
  secondsLeft: number | null;
  /** Paused because the server came back from a crash, or cannot save. */
  stopped?: SessionStatus["stopped"];
  /** From 0 to 1. It is 1 once the session has ended, however early. */
  progress: number;
  score: number | null;
  /** How the seats stand during play, in a game whose lens tells. */
  tally?: Text;
  /** The last thing that happened. */
  latest: Text | null;
  /** Who did or said it. The text may not name them. */
  latestBy: SeatId | null;
  members: Member[];
  attention: Attention[];
  cues: Cues["data"]["cues"];
};

export type Wall = {
  lesson: string;
  open: boolean;
  /** 0 until teams are formed. */
  round: number;
  teams: Team[];
  /** Those who have joined and have no team. */
  waiting: Attendee[];
  removed: Attendee[];
  /** The names on the roster that have not joined. */
  absent: string[];
  /** The session that the observer finds most worth watching. */
  spotlight: string | null;
};

/** An enlarged room as its instructor sees it. With a `backdrop`, it replaces all that the client has. */
export type Scene = {
  session: string;
  backdrop?: Json;
  tick: number;
  set: Seen[];
  removed: string[];
  events: Recorded[];
};

const lesson = z.uuid();
const learner = z.uuid();
/** A team's number. Without one, the order is for every team that can take it. */
const team = z.int().positive().optional();

export const orderSchema = z.discriminatedUnion("type", [
  /** Forms the first round's teams. Once every team has ended, it opens the next round, with the roles rotated. */
  z.strictObject({ type: z.literal("form"), seed: z.int().min(0).max(0x7fff_ffff).nullable().optional() }),
  z.strictObject({ type: z.literal(["start", "pause", "resume", "end"]), team }),
  z.strictObject({ type: z.literal("message"), team, text: oneLine(LONGEST_CHAT_LINE).min(1) }),
  z.strictObject({ type: z.literal("cue"), team, cue: z.string() }),
  /** Whoever holds that seat gets the learner's own, if they are in the same team, or else observes. */
  z.strictObject({ type: z.literal("move"), learner, team: team.unwrap(), seat: z.string().nullable() }),
  /** `readmit` also frees the learner's name for another browser. `answer` lowers their hand. */
  z.strictObject({ type: z.literal(["remove", "readmit", "answer"]), learner }),
  /** Ends every team, and lets nobody else in. */
  z.strictObject({ type: z.literal("close") }),
]);
export type Order = z.output<typeof orderSchema>;

/** What a client may emit over socket.io. Each event is acknowledged with its answer or a refusal. */
export const WALL_EVENTS = {
  /** For an instructor: `wall` then comes whenever it changes, at most twice a second. */
  watch: z.strictObject({ lesson }),
  /** For an instructor: `scene` then comes for that session of the lesson, until null is asked for. */
  enlarge: z.strictObject({ lesson, session: z.uuid().nullable() }),
  order: z.strictObject({ lesson, order: orderSchema }),
  /** For a learner who has joined: `changed` then comes whenever the lesson's door is worth asking again. */
  attend: z.strictObject({ code: z.string().max(40) }),
};

type Asked<Name extends keyof typeof WALL_EVENTS, Answer> = (
  message: z.input<(typeof WALL_EVENTS)[Name]>,
  acknowledge: (answer: Answer) => void,
) => void;

export type ToServer = {
  watch: Asked<"watch", Wall | Refusal>;
  enlarge: Asked<"enlarge", Reply>;
  order: Asked<"order", Reply>;
  attend: Asked<"attend", Reply>;
};
export type FromServer = { wall(wall: Wall): void; scene(scene: Scene): void; changed(): void };
