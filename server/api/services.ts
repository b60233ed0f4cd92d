import type { Logger } from "pino";
import type { Adapter } from "../games/adapting.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Clock } from "../host/clock.ts";
import type { Host } from "../host/host.ts";
import type { Conductor } from "../lessons/conductor.ts";
import type { Lrs } from "../records/lrs.ts";
import type { Desk } from "../rooms/desk.ts";
import type { Store } from "../store/store.ts";

export type Services = {
  store: Store;
  catalogue: Catalogue;
  adapt: Adapter;
  host: Host;
  desk: Desk;
  conductor: Conductor;
  clock: Clock;
  log: Logger;
  classAddress: string | null;
  /** Where xAPI statements are sent, if anywhere. */
  lrs?: Lrs | undefined;
};
