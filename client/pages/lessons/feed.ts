import { io, type Socket } from "socket.io-client";
import type { FromServer, ToServer } from "../../../shared/protocol/wall.ts";

export type Feed = Socket<FromServer, ToServer>;

const LONGEST_RETRY_MS = 2_000;

/** The server forgets what a socket asked for when it drops, so `onConnect` runs after each reconnection too. */
export function openFeed(onConnect: (feed: Feed) => void): Feed {
  const feed: Feed = io({ transports: ["websocket"], forceNew: true, reconnectionDelayMax: LONGEST_RETRY_MS });
  feed.on("connect", () => onConnect(feed));
  // The library comes back from every drop but one that the server chose.
  feed.on("disconnect", (reason) => reason === "io server disconnect" && feed.connect());
  return feed;
}
