import type { IncomingMessage } from "node:http";
import { Server } from "socket.io";
import { LARGEST_MESSAGE_BYTES } from "../../../shared/protocol/messages.ts";
import type { FromServer, ToServer } from "../../../shared/protocol/wall.ts";

/** `learner` is set for one who attends a lesson. */
export type Feed = Server<ToServer, FromServer, Record<string, never>, { learner?: string }>;

export const isForFeed = ({ url = "" }: IncomingMessage): boolean => url.startsWith("/socket.io/");

/** The room of a lesson's learners. */
export const learnersOf = (lessonId: string): string => `learners:${lessonId}`;

/** socket.io, for what spans rooms. Without polling, it needs no sticky sessions behind a proxy. */
export function createFeed(): Feed {
  return new Server({
    transports: ["websocket"],
    serveClient: false,
    destroyUpgrade: false,
    maxHttpBufferSize: LARGEST_MESSAGE_BYTES,
    // Browsers send our cookies with a WebSocket that any page of the same site opens.
    allowRequest: (request, answer) => answer(null, isFromOwnPage(request)),
  });
}

/** Programs send no `Origin`. */
export function isFromOwnPage({ headers: { origin, host } }: IncomingMessage): boolean {
  return origin === undefined || (URL.canParse(origin) && new URL(origin).host === host);
}
