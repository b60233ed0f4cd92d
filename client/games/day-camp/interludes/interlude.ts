import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Entity } from "../../../../shared/entity.ts";
import type { GameEvent } from "../../../../shared/event.ts";
import type { Move } from "../../../../shared/games/day-camp/actions.ts";
import type { Json } from "../../../../shared/json.ts";
import type { Phrases } from "../../../../shared/text.ts";
import type { GameProps } from "../../contract.ts";

/**
 * `backdrop` is the interlude's own, and `act` sends one of its moves. The view holds the camp's entities beside its
 * own. All three parts are shown inside the camp's `ViewerProvider`, so `useViewer` gives the cast and the grounds.
 */
export type InterludeProps<
  Backdrop = Json,
  E extends Entity = Entity,
  V extends GameEvent = GameEvent,
  Act = Move,
> = GameProps<Backdrop, E, V, Act> & { alone: boolean };

export type InterludeDebriefProps<Backdrop = Json, Details = Json> = {
  backdrop: Backdrop;
  details: Details;
  onPick(tick: number): void;
};

/** An interlude's side of the browser. Its parts may be `lazy`. */
export interface InterludeClient {
  icon: LucideIcon;
  phrases: Phrases;
  /** These two take the place of the camp's. The stage fills its parent. */
  Stage: ComponentType<InterludeProps>;
  Panel: ComponentType<InterludeProps>;
  /** Its cards in the debrief: once for each time it was played in a week, or as the whole of it when played alone. */
  Debrief: ComponentType<InterludeDebriefProps>;
}
