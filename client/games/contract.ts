import type { ComponentType } from "react";
import type { SeatId } from "../../shared/audience.ts";
import type { Seat } from "../../shared/briefing.ts";
import type { Entity, Seen } from "../../shared/entity.ts";
import type { GameEvent, Recorded } from "../../shared/event.ts";
import type { Json } from "../../shared/json.ts";
import type { LensMaker } from "../../shared/observer/lens.ts";
import type { Place, Problem } from "../../shared/problem.ts";
import type { Rehearsal, Work } from "../../shared/protocol/studio.ts";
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

/** The fields of `client/components/forms` get all this by themselves, so they need only a path. */
export interface EditorProps {
  /** Its script may hold anything. Undo, redo and a restored version change it from outside. */
  work: Work;
  /** Never alter a work in place. Changes that follow closely with the same `gesture` are undone as one. */
  change(update: (work: Work) => Work, gesture?: string): void;
  /** These two come from the last reading, which is a moment behind the work. */
  problems: readonly Problem[];
  found: Record<string, Json>;
  /** The script's JSON Schema. */
  schema: Json;
  /** The place that the author asked to see. Each request is a new object. */
  sought: Place | undefined;
  /** The last one, which grows while it runs. It is `stale` once the work has changed. */
  rehearsal: (Rehearsal & { stale: boolean }) | undefined;
}

/** A game's side of the browser. It is fed with entities and events, and cannot tell live play from a replay. */
export interface GameClient {
  phrases: Phrases;
  /** The world. It fills its parent. */
  Stage: ComponentType<GameProps>;
  /** Everything that the stage offers, as text and buttons. */
  Panel: ComponentType<GameProps>;
  /** A small picture of one of the characters whom the debugger lists. */
  Portrait?: ComponentType<GameProps & { entity: string }>;
  /** Where the game has a clock of its own, what it showed at a tick. The live log then gives that, and not the time played. */
  clock?(backdrop: Json, events: readonly Recorded[]): ((tick: number) => string) | undefined;
  /** The game's own sections of the debrief, as wide as the page. */
  Debrief: ComponentType<DebriefProps>;
  /** How the observer and the review read the game's picture. */
  lens: LensMaker;
  /**
   * Fetches the game's part of the studio. It fills its parent, which scrolls, and its `phrases` join the game's.
   * The studio takes the keys for undo and redo before the editor sees them.
   */
  editor?(): Promise<{ Editor: ComponentType<EditorProps>; phrases?: Phrases }>;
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
