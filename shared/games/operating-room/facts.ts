import type { SeatId } from "../../audience.ts";
import type { Localised } from "../../text.ts";

/** How a source is shown. `talk` is what the patient says, `look` what one sees, and a `tray` has to be counted. */
export const FORMS = [
  "record",
  "consent",
  "sheet",
  "list",
  "wristband",
  "imaging",
  "label",
  "talk",
  "look",
  "tray",
] as const;
export type Form = (typeof FORMS)[number];

/** What one source says on one topic. `id` is `<source>.<topic>`. Two lines agree when their `value` is the same. */
export type Line = { id: string; source: string; topic: string; value: string; words: Localised };

/** A line in a notebook. It was `seen` at its source at one tick, and `learnt` by this seat at another. */
export type Fact = Line & { seen: number; learnt: number; from: SeatId | null };

export const factId = (source: string, topic: string): string => `${source}.${topic}`;

export function factsIn(
  sources: Record<string, { topics: readonly string[] }>,
): Pick<Line, "id" | "source" | "topic">[] {
  return Object.entries(sources).flatMap(([source, { topics }]) =>
    topics.map((topic) => ({ id: factId(source, topic), source, topic })),
  );
}

/** A message to one teammate. It is closed once they have read it back and its sender has confirmed. */
export type Loop = {
  id: number;
  from: SeatId;
  to: SeatId;
  /** Either a fact that was told or an act that was requested. */
  fact: Fact | null;
  act: string | null;
  stage: "sent" | "read-back" | "confirmed";
  /** When it reached that stage. */
  tick: number;
};

/** `facts` are two that conflict, or one that is worrying in itself. `answer` is to the latest of its `times`. */
export type Concern = {
  id: number;
  by: SeatId;
  to: SeatId;
  facts: Fact[];
  times: number;
  answer: "heeded" | "dismissed" | null;
  tick: number;
};

export type Ballot = { seat: SeatId; go: boolean; facts: Fact[] };

export type Question = { from: SeatId; to: SeatId; topic: string; tick: number };
