import type { SeatId } from "./audience.ts";
import type { Localised } from "./text.ts";

export type Seat = { id: SeatId; name: Localised; brief: Localised; colour: string };

/** A way to play that the leader picks in the lobby. The first choice is the default. */
export type Setting = { id: string; name: Localised; choices: { id: string; name: Localised; hint: Localised }[] };

/** What anyone may know of a scenario before playing it. */
export type Briefing = {
  id: string;
  game: string;
  title: Localised;
  summary: Localised;
  text: Localised;
  /** About how long it takes to play. */
  minutes: number;
  seats: Seat[];
  settings?: Setting[];
  /** Whether the seed changes what happens, so that a player may want another variant. */
  varies?: boolean;
  /** Players may act in a pause, as in a management game. Such a session also comes back from the store paused. */
  ordersInPause?: boolean;
  /** The seats play against each other. Once play has begun, nobody may take a seat to see what it sees. */
  opposed?: boolean;
  /** Scenarios are offered in rising order of this. */
  rank?: number;
};
