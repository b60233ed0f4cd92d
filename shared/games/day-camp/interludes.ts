import type { Entity } from "../../entity.ts";
import type { GameEvent } from "../../event.ts";
import type { Json } from "../../json.ts";
import type { Localised, Text } from "../../text.ts";

/** Present while a game within the day is played, beside that game's own entities. `alone` means that no day follows. */
export type Playing = Entity<"interlude", { id: string; name: Localised; alone: boolean }>;

/** The interludes that a seat may start now. One that is `invited` is put before the player. */
export type Offers = Entity<"offers", { offers: { id: string; name: Localised; text: Text; invited: boolean }[] }>;

export type InterludeEvent = GameEvent<"interlude", { id: string; over: boolean }>;

/** What an interlude leaves behind. */
export type Upshot<Details extends Json = Json> = {
  /** One sentence, for the log and the evening's review. */
  text: Text;
  /** By child: what their parent adds to the day's verdict, and why. */
  parents: Record<string, { text: Text; points: number }>;
  /** For the interlude's own part of the debrief. */
  details: Details;
};

/** `tick` is the session's, at the interlude's start. */
export type Played<Details extends Json = Json> = Upshot<Details> & { id: string; day: number; tick: number };
