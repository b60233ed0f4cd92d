import type { SeatId } from "../audience.ts";

export const LONGEST_CHAT_LINE = 300;
/** Counted for each player, so that one who floods the chat silences nobody else. */
export const MOST_CHAT_LINES = 200;

/** In the place of a player's number, for a line that an instructor sent from the wall. */
export const FROM_INSTRUCTOR = 0;

/** Free text from a person to everyone in the session. `seat` is the one that its author held then. */
export type ChatLine = {
  sequence: number;
  tick: number;
  player: { number: number; name: string };
  seat: SeatId | null;
  text: string;
};

/** The room's `chat` message. With `restart`, these replace all the lines that the client has. */
export type ChatMessage = { restart: boolean; lines: ChatLine[] };
