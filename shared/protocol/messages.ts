import { z } from "zod";
import type { Recorded } from "../event.ts";
import type { Character, Inspection } from "../inspection.ts";
import type { Refusal } from "../refusal.ts";
import { TICKS_PER_SECOND } from "../time.ts";
import { LONGEST_CHAT_LINE } from "./chat.ts";
import { LONGEST_NAME, SPEEDS } from "./session.ts";

/** A larger message is refused with a reason. */
export const LARGEST_MESSAGE_BYTES = 4 * 1024;
/** A larger frame is not even read: its socket is closed with WebSocket's code 1009, "message too big". */
export const LARGEST_FRAME_BYTES = 64 * 1024;

export const oneLine = (longest: number) =>
  z
    .string()
    .overwrite((line) => line.replace(/\s+/g, " ").trim())
    .max(longest)
    .regex(/^[^\p{Control}\p{Surrogate}]*$/u, "it cannot hold control characters");

export const nameSchema = oneLine(LONGEST_NAME);

const nothing = z.strictObject({}).optional();

/** What a client may ask of its room, with `room.request(type, message)`. */
export const REQUESTS = {
  /** `id` is the client's own. An action sent again with the same id applies once. */
  act: z.strictObject({ id: z.string().regex(/^[\w-]{1,64}$/), action: z.unknown() }),
  sit: z.strictObject({ seat: z.string().nullable() }),
  rename: z.strictObject({ name: nameSchema }),
  chat: z.strictObject({ text: oneLine(LONGEST_CHAT_LINE).min(1) }),
  setting: z.strictObject({ setting: z.string(), choice: z.string() }),
  cue: z.strictObject({ cue: z.string() }),
  /** Calls the instructor, whose wall shows it. */
  hand: z.strictObject({ raised: z.boolean() }),
  start: nothing,
  pause: nothing,
  resume: nothing,
  speed: z.strictObject({ speed: z.literal(SPEEDS) }),
  end: nothing,
  /** The debugger's two. `character` is the `entity` of one of those that the answer lists. */
  inspect: z.strictObject({ character: z.string().max(500).nullable() }),
  step: z.strictObject({ ticks: z.int().min(1).max(TICKS_PER_SECOND) }),
};

export type RequestType = keyof typeof REQUESTS;
export type Message<Type extends RequestType> = z.output<(typeof REQUESTS)[Type]>;
export type Request = { [Type in RequestType]: { type: Type; message: Message<Type> } }[RequestType];

/** `ok` comes once the request's effect is in the database. */
export type Reply = { ok: true } | Refusal;

/** The answer to `inspect`. It is of the moment when it was asked for. */
export type Inspected = { ok: true; tick: number; characters: Character[]; inspection: Inspection | null };

/** The room's `events` message. With `restart`, these replace all that the client has: its point of view is new. */
export type EventsMessage = { restart: boolean; events: Recorded[] };
