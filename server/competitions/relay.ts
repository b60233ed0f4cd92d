import type { Namespace } from "socket.io";
import type { Members } from "../cluster/members.ts";
import type { Clock } from "../host/clock.ts";
import { Lines, type Relayed } from "./lines.ts";
import type { Peers } from "./organiser.ts";

/** These events pass between processes through socket.io's adapter. No client can emit one. */
export function linesAcross(bots: Namespace, clock: Clock, isReady: () => boolean): Lines {
  const lines = new Lines(clock, { send: (message) => void bots.serverSideEmit("relay", message), isReady });
  bots.on("relay", (message: Relayed) => void lines.receive(message));
  return lines;
}

export function peersThrough(bots: Namespace, members: Pick<Members, "isAlive">, onNudge: () => void): Peers {
  bots.on("nudge", onNudge);
  return { isAlive: (process) => members.isAlive(process), nudge: () => void bots.serverSideEmit("nudge") };
}
