import type { Lesson } from "../../../../shared/protocol/lessons.ts";
import type { Reply } from "../../../../shared/protocol/messages.ts";
import type { Order, Wall } from "../../../../shared/protocol/wall.ts";

/** What a dialog is about. It keeps its team while the spotlight moves on. Without a team, it is about all of them. */
export type Question =
  | { about: "end" | "message" | "cue"; team?: number }
  | { about: "next" | "close" | "people" }
  | { about: "learner"; learner: string };

/** What every part of the wall knows and can do. */
export type Desk = {
  lesson: Lesson;
  wall: Wall;
  /** An order is under way. */
  busy: boolean;
  /** The wall shows a refusal by itself. */
  order(order: Order): void;
  /** For a dialog, which shows its own. */
  send(order: Order): Promise<Reply>;
  open(question: Question | undefined): void;
};
