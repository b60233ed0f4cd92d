import type { IncomingMessage } from "node:http";
import { Server } from "socket.io";
import { LARGEST_FRAME_BYTES } from "../../../shared/protocol/messages.ts";
import type { FromServer, ToServer } from "../../../shared/protocol/wall.ts";
import type { OriginCheck } from "../origins.ts";

/** `learner` is set for one who attends a lesson. */
export type Feed = Server<ToServer, FromServer, Record<string, never>, { learner?: string }>;

export const isForFeed = ({ url = "" }: IncomingMessage): boolean => url.startsWith("/socket.io/");

/** The room of a lesson's learners. */
export const learnersOf = (lessonId: string): string => `learners:${lessonId}`;

/** socket.io, for what spans rooms. Without polling, it needs no sticky sessions behind a proxy. */
export function createFeed(isOwn: OriginCheck): Feed {
  return new Server({
    transports: ["websocket"],
    serveClient: false,
    destroyUpgrade: false,
    maxHttpBufferSize: LARGEST_FRAME_BYTES,
    allowRequest: (request, answer) => answer(null, isOwn(request)),
  });
}
