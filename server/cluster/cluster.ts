import type { Logger } from "pino";
import type { Clock } from "../host/clock.ts";
import type { Host } from "../host/host.ts";
import type { LocalDesk } from "../rooms/desk.ts";
import type { Store } from "../store/store.ts";
import { Members } from "./members.ts";
import type { SharedRedis } from "./redis.ts";
import { Switchboard } from "./switchboard.ts";

type Parts = { desk: LocalDesk; host: Host; store: Store; clock: Clock; log: Logger };

/** Makes this process one of several. It listens before it is listed, so that no call to it is lost. */
export async function joinCluster({ presence }: SharedRedis, { desk, host, store, clock, log }: Parts) {
  const members = new Members(host.id, presence, clock);
  const switchboard = new Switchboard({ desk, host, sessions: store.sessions, members, presence });
  await switchboard.listen();
  await members.pulse();
  log.info({ process: host.id }, "The process has joined the others.");
  return { desk: switchboard.desk, keeper: switchboard, members, leave: () => members.leave() };
}
