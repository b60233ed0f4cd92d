import type { ComponentType } from "react";
import type { SeatId } from "../../shared/audience.ts";
import type { Seat } from "../../shared/briefing.ts";
import type { Entity, Seen } from "../../shared/entity.ts";
import type { GameEvent, Recorded } from "../../shared/event.ts";
import type { Json } from "../../shared/json.ts";
import type { LensMaker } from "../../shared/observer/lens.ts";
import type { Localised, Phrases } from "../../shared/text.ts";

/** A seat and who plays it at the moment shown. `player` is null while an NPC does. */
export type CastMember = Seat & { player: string | null };

/** One moment from one point of view. Live play and the replay build the same thing. */
export interface View<E extends Entity = Entity, V extends GameEvent = GameEvent> {
  entities: readonly Seen<E>[];
  /** Every event so far that this point of view received, oldest first. */
  events: readonly Recorded<V>[];
  cast: readonly CastMember[];
  /** The seat whose point of view this is, if any. */
  seat: SeatId | null;
  tick: number;
}

export interface GameProps<Backdrop = Json, E extends Entity = Entity, V extends GameEvent = GameEvent, Action = Json> {
  backdrop: Backdrop;
  view: View<E, V>;
  /** The tick to draw right now, with its fraction. It stands still in a pause and jumps on a seek. */
  now: () => number;
  /** Absent when the viewer cannot act: in a replay, without a seat, or in a pause without `ordersInPause`. */
  act?: ((action: Action) => void) | undefined;
}

/** `details` are those of the session's `Debrief`. `onPick` goes to a moment of the replay. */
export interface DebriefProps<Backdrop = Json, Details = Json> {
  /** The id of the scenario that was played. */
  scenario: string;
  backdrop: Backdrop;
  details: Details;
  seats: readonly Seat[];
  onPick(tick: number): void;
}

/** A game's side of the browser. It is fed with entities and events, and cannot tell live play from a replay. */
export interface GameClient {
  phrases: Phrases;
  /** The world. It fills its parent. */
  Stage: ComponentType<GameProps>;
  /** Everything that the stage offers, as text and buttons. */
  Panel: ComponentType<GameProps>;
  /** Where the game has a clock of its own, what it showed at a tick. The live log then gives that, and not the time played. */
  clock?(backdrop: Json, events: readonly Recorded[]): (tick: number) => string;
  /** The game's own sections of the debrief, as wide as the page. */
  Debrief: ComponentType<DebriefProps>;
  /** How the observer and the review read the game's picture. */
  lens: LensMaker;
}

/** How the home page offers to play a game with a player's own files, which adapt `scenario`. */
export type OwnFiles = {
  scenario: string;
  title: Localised;
  hint: Localised;
  tooLarge: Localised;
  /** The heading of a file's warnings. */
  changes: Localised;
  /** One for each part of the scenario that a file can replace. */
  slots: { label: Localised; accept: string; describe(found: Record<string, Json>): Localised }[];
};
