import type { ZodType } from "zod";
import type { Briefing } from "../../../../shared/briefing.ts";
import type { Debrief } from "../../../../shared/debrief.ts";
import type { Entity } from "../../../../shared/entity.ts";
import type { GameEvent } from "../../../../shared/event.ts";
import type { Move } from "../../../../shared/games/day-camp/actions.ts";
import type { Upshot } from "../../../../shared/games/day-camp/interludes.ts";
import type { Guide } from "../../../../shared/guide.ts";
import type { Character, Inspection } from "../../../../shared/inspection.ts";
import type { Json } from "../../../../shared/json.ts";
import type { Refusal } from "../../../../shared/refusal.ts";
import type { Localised, Text } from "../../../../shared/text.ts";
import type { Random } from "../../../ai/random.ts";
import type { Fault } from "../../script/read.ts";
import type { Script } from "../script/script.ts";
import type { World } from "../state.ts";

/**
 * What an interlude works on. The camp's own `world.state.tick` stands still, so motions and timers go by `now`, which
 * is the session's tick. `play` is the interlude's state, to be updated in place.
 */
export type Turn<Play extends Json> = { world: World; play: Play; now: number; tell(event: GameEvent): void };

/** The entities that one seat receives. Its options and its NPC get nothing else. */
export type Sight = { script: Script; seat: string; now: number; entities: readonly Entity[] };

/** `open` may be started, `invited` is also put before the player, and `due` begins by itself. */
export type Offer = { urgency: "open" | "invited" | "due"; text: Text };

/** A game within the camp's day, played at most once a day. Its entities and events need kinds of their own. */
export interface Interlude<Play extends Json = Json, Act extends Move = Move, Details extends Json = Json> {
  readonly id: string;
  readonly name: Localised;
  /** Of what a seat sends as `{ type: "play", move }`. */
  readonly moves: ZodType<Act>;

  /** Undefined for a script that lacks it, which is then asked for nothing but its faults. */
  termsOf(script: Script): Terms | undefined;
  faults(script: Script): Iterable<Fault>;
  /** Asked at every tick while the gates are open, until it has been played that day. */
  offer(world: World): Offer | undefined;

  /** `seat` started it. It is null when the interlude was due, or is played alone. */
  begin(world: World, now: number, seat: string | null): Play;
  tick(turn: Turn<Play>): void;
  /** A refusal leaves everything as it was. */
  apply(turn: Turn<Play>, seat: string, move: Act): Refusal | undefined;
  isOver(turn: Turn<Play>): boolean;
  /** Called once, when it is over or out of time. This is where feelings and needs change, through `happen`. */
  end(turn: Turn<Play>): Upshot<Details>;

  entities(turn: Turn<Play>): Entity[];
  options(sight: Sight): Act[];
  decide(sight: Sight, random: Random): Generator<void, Act | undefined>;
  /** The long thought of a character who has no seat, as in `Rules.ponder`. Its answer comes back through `heed`. */
  ponder?(turn: Turn<Play>): Generator<void, Json | undefined> | undefined;
  /** False for a thought that has gone stale, which must change nothing. */
  heed?(turn: Turn<Play>, thought: Json): boolean;
  /** For the debugger. They come before the camp's people, and replace them in an interlude that is played alone. */
  characters?(turn: Turn<Play>): Character[];
  inspect?(turn: Turn<Play>, entity: string): Inspection | null;

  /** For a script whose `alone` names it. The camp's people are cast as for a first morning, and keep their moods. */
  readonly alone: {
    briefing(script: Script): Pick<Briefing, "seats" | "minutes" | "rank" | "ordersInPause">;
    guide(turn: Turn<Play>): Guide;
    /** Of an unfinished one too. `details` go to the same part of the page as an upshot's. */
    debrief(turn: Turn<Play>): Debrief & { details: Details };
  };
}

export type Terms = {
  /** It is ended after this long, whatever has happened. */
  mostTicks: number;
  /** Browsers get it as `backdrop.interludes[id]`. It must give nothing away. */
  backdrop: Json;
};
