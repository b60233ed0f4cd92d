import type { Namespace, Socket } from "socket.io";
import { z } from "zod";
import {
  BOT_EVENTS,
  BOT_NAMESPACE,
  type Goodbye,
  MOST_EVENTS_A_SECOND,
  type Practice,
  tokenSchema,
  type Welcome,
} from "../../shared/protocol/bots.ts";
import type { Reply } from "../../shared/protocol/messages.ts";
import { isTooDeep, TOO_DEEP } from "../../shared/protocol/nesting.ts";
import { isPassing, isRefusal, type Refusal, refuse } from "../../shared/refusal.ts";
import type { Clock } from "../host/clock.ts";
import { Line } from "./line.ts";
import type { Lines } from "./lines.ts";
import { hashOfToken } from "./tokens.ts";

/** A bot whose token is good. No method rejects. */
export type Guest = {
  key: string;
  welcome: Welcome;
  remember(memory: Welcome["memory"]): Promise<unknown>;
  practise(practice: Practice): Promise<Reply>;
  connected?(line: Line): void;
};

/** What a server and `understudy tournament` each give their bots' socket. */
export type Door = { lines: Lines; clock: Clock; admit(tokenHash: string): Promise<Guest | Refusal> };

export const FINISHED: Goodbye = { reason: "finished", detail: "The competition has ended." };
const NO_TOKEN = refuse("malformed", 'Connect with auth: {token: "bot_…"}. A token has 36 characters.');
export const WRONG_TOKEN = refuse("signed-out", "The token is not known. It may have been replaced.");
const WRONG_NAMESPACE = refuse("not-found", `Bots connect to the namespace ${BOT_NAMESPACE}.`);
const UNKNOWN_EVENT = refuse(
  "unknown-message",
  'A bot may emit only "practise". It answers "turn" and "end" through their acknowledgements.',
);

/** The client's `connect_error` gets the words as its message, and the refusal as its data. */
const asError = (refusal: Refusal) => Object.assign(new Error(refusal.detail), { data: refusal });

export function serveBots(bots: Namespace, door: Door): void {
  bots.server.use((socket, next) => next("token" in socket.handshake.auth ? asError(WRONG_NAMESPACE) : undefined));
  bots.use(async (socket, next) => {
    const token = tokenSchema.safeParse(socket.handshake.auth.token).data;
    const guest = token ? await door.admit(hashOfToken(token)) : NO_TOKEN;
    if (!isRefusal(guest)) socket.data.guest = guest;
    // A client tries again after a dropped link, but not after a refusal.
    else if (isPassing(guest)) return void socket.conn.close();
    next(isRefusal(guest) ? asError(guest) : undefined);
  });
  bots.on("connection", (socket) => serveBot(socket, socket.data.guest, door));
}

function serveBot(socket: Socket, guest: Guest, { lines, clock }: Door): void {
  const line = new Line(
    {
      emit: (event, message, acknowledged) => socket.emit(event, message, ...(acknowledged ? [acknowledged] : [])),
      close: () => socket.disconnect(true),
    },
    clock,
    guest.welcome.memory,
    guest.remember,
  );
  socket.emit("welcome", guest.welcome);
  socket.on("disconnect", () => lines.remove(guest.key, line));
  lines.add(guest.key, line);
  guest.connected?.(line);

  async function answer(name: unknown, message: unknown): Promise<Reply> {
    if (name !== "practise") return UNKNOWN_EVENT;
    if (isTooDeep(message)) return TOO_DEEP;
    const parsed = BOT_EVENTS.practise.safeParse(message ?? {});
    return parsed.success ? guest.practise(parsed.data) : refuse("malformed", z.prettifyError(parsed.error));
  }

  let second = { began: clock.now(), events: 0 };
  socket.onAny(async (name: unknown, ...rest: unknown[]) => {
    if (clock.now() - second.began >= 1_000) second = { began: clock.now(), events: 0 };
    if (++second.events > MOST_EVENTS_A_SECOND)
      return line.dismiss({ reason: "flooding", detail: `A bot may emit ${MOST_EVENTS_A_SECOND} events a second.` });
    const acknowledge = typeof rest.at(-1) === "function" ? (rest.pop() as (reply: Reply) => void) : undefined;
    const reply = await answer(name, rest[0]);
    if (acknowledge) acknowledge(reply);
    else if (isRefusal(reply)) socket.emit("problem", reply);
  });
  // An event of this name is thrown when nothing listens for it.
  socket.on("error", () => {});
}
