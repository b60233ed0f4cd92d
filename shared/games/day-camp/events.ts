import type { Point } from "../../entity.ts";
import type { GameEvent } from "../../event.ts";
import type { Errand } from "./actions.ts";
import type { Spectacle } from "./backdrop.ts";
import type { DrillEvent } from "./drill.ts";
import type { Resource } from "./entities.ts";
import type { InterludeEvent } from "./interludes.ts";
import type { SearchEvent } from "./search.ts";
import type { VignetteEvent } from "./vignettes.ts";

/** What a feeling can give away. `about` is an activity, a fear or another child. */
export type Clue = { type: "likes" | "dislikes" | "fears" | "friend" | "rival"; about: string };

export type CampEvent =
  | InterludeEvent
  | SearchEvent
  | GameEvent<"phase", { day: number; phase: "morning" | "day" | "evening" }>
  | GameEvent<"plan", { counsellor: string }>
  | GameEvent<"objection", { counsellor: string }>
  | GameEvent<"purchase", { item: string }>
  | GameEvent<"care", Errand & { adult: string }>
  | GameEvent<"queue-jump", { child: string }>
  | GameEvent<"quarrel", { between: [string, string]; over: Resource; at: Point }>
  | GameEvent<"outburst", { child: string; spectacle: Spectacle; at: Point }>
  | GameEvent<"thunder", null>
  | VignetteEvent
  | DrillEvent
  | GameEvent<"discovery", Clue & { child: string }>
  | GameEvent<"chapter", { child: string; last: boolean }>
  | GameEvent<"wish", { child: string; met: boolean }>
  | GameEvent<"withdrawal", { child: string }>
  | GameEvent<"cue", { cue: string }>;
