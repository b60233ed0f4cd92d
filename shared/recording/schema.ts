import { z } from "zod";
import { LONGEST_CHAT_LINE } from "../protocol/chat.ts";
import { LONGEST_LEARNER_NAME, LONGEST_WATCH_LINE } from "../protocol/lessons.ts";
import { oneLine } from "../protocol/messages.ts";
import { LONGEST_NOTE } from "../protocol/notes.ts";
import type { Text } from "../text.ts";
import { FORMAT, FORMAT_VERSION, type RecordingFile } from "./format.ts";

const count = z.int().nonnegative();
const json = z.json();
const localised = z.object({ en: z.string(), fr: z.string() });
const text: z.ZodType<Text> = z.union([
  localised,
  z.object({ key: z.string(), params: z.record(z.string(), z.union([z.number(), z.lazy(() => text)])).optional() }),
]);
const audience = z.union([z.enum(["everyone", "instructor"]), z.array(z.string())]);
const controller = z.enum(["person", "npc"]);
const point = z.tuple([z.number(), z.number()]);

const setting = z.object({
  id: z.string(),
  name: localised,
  choices: z.array(z.object({ id: z.string(), name: localised, hint: localised })),
});

const header = z.object({
  game: z.string(),
  rulesVersion: count,
  briefing: z.object({
    id: z.string(),
    game: z.string(),
    title: localised,
    summary: localised,
    text: localised,
    minutes: z.number(),
    seats: z.array(z.object({ id: z.string(), name: localised, brief: localised, colour: z.string() })),
    settings: z.array(setting).optional(),
    varies: z.boolean().optional(),
    ordersInPause: z.boolean().optional(),
    rank: z.number().optional(),
  }),
  backdrop: json,
});

const event = z.object({
  sequence: count,
  tick: count,
  kind: z.string(),
  audience,
  seat: z.string().optional(),
  by: controller.optional(),
  text: text.optional(),
  tone: z.enum(["speech", "warning"]).optional(),
  data: json,
});

const entity = z.object({
  id: z.string(),
  kind: z.string(),
  audience,
  motion: z.object({ from: point, to: point, start: count, end: count }).optional(),
  data: json,
});

const score = z.number().min(0).max(100);

const objectives = z.array(
  z.object({
    id: z.string(),
    title: text,
    outcome: z.enum(["met", "missed", "not-reached", "by-npc", "unknown"]),
    tick: count.optional(),
  }),
);

const finding = z.object({
  text,
  tick: count,
  seats: z.array(z.string()),
  audience,
  objective: z.string().optional(),
  points: z.number().optional(),
});

const outcome = z.object({
  ending: z.string(),
  finished: z.boolean(),
  debrief: z.object({
    score,
    verdict: z.object({ title: text, text }).optional(),
    objectives,
    findings: z.array(finding),
    people: z.array(z.object({ seat: z.string(), score, objectives })).optional(),
    details: json.optional(),
    figures: z.record(z.string(), json),
  }),
});

const input = z.discriminatedUnion("type", [
  z.object({ type: z.literal("action"), seat: z.string(), action: json }),
  z.object({ type: z.literal("control"), seat: z.string(), controller }),
  z.object({ type: z.literal("setting"), setting: z.string(), choice: z.string() }),
  z.object({ type: z.literal("cue"), cue: z.string() }),
  z.object({ type: z.literal("external"), request: z.object({ program: z.string(), question: json }), result: json }),
]);

const spans = z.array(z.tuple([count, count]));

const resume = z.object({
  seed: z.int(),
  scenario: json,
  inputs: z.array(z.object({ sequence: count, tick: count, input, request: z.string().optional() })),
  checkpoints: z.array(
    z.object({
      tick: count,
      state: z.string(),
      hash: z.string(),
      controllers: z.record(z.string(), controller),
      events: count,
      inputs: count,
      abandoned: z.object({ events: spans, inputs: spans }).optional(),
    }),
  ),
});

const column = z.int32().nonnegative();
const seat = oneLine(100);
/** Erasing a name puts a mark of three characters in its place, so a line may have outgrown its limit. */
const written = (longest: number) => oneLine(3 * longest);

const people = z.object({
  players: z.array(
    z.object({
      number: column.min(1),
      name: oneLine(LONGEST_LEARNER_NAME),
      seat: seat.nullable(),
      removed: z.boolean(),
    }),
  ),
  tenures: z.array(z.object({ tick: column, seat, player: column.nullable() })),
  chat: z.array(
    z.object({
      sequence: column,
      tick: column,
      player: column,
      seat: seat.nullable(),
      text: written(LONGEST_CHAT_LINE),
    }),
  ),
  notes: z.array(
    z.object({
      tick: column,
      text: written(LONGEST_NOTE),
      topic: oneLine(LONGEST_WATCH_LINE).nullable(),
      seat: seat.nullable(),
      player: column.nullable(),
    }),
  ),
});

/** For a recording that comes from a file. */
export const recordingSchema: z.ZodType<RecordingFile> = z.object({
  format: z.literal(FORMAT, "this is not an Understudy recording"),
  version: z.literal(FORMAT_VERSION, "it was made by a later release of Understudy"),
  header,
  ticks: count,
  events: z.array(event),
  reels: z.array(z.array(z.object({ tick: count, set: z.array(entity), removed: z.array(z.string()) })).min(1)),
  outcome: outcome.nullable(),
  resume: resume.optional(),
  playedAt: z.iso.datetime().optional(),
  branchTick: column.optional(),
  people: people.optional(),
});
