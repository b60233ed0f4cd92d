import type { Logger } from "pino";
import type { Organiser } from "../competitions/organiser.ts";
import type { Adapter } from "../games/adapting.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Clock } from "../host/clock.ts";
import type { Host } from "../host/host.ts";
import type { Conductor } from "../lessons/conductor.ts";
import type { Lrs } from "../records/lrs.ts";
import type { Desk } from "../rooms/desk.ts";
import type { Store } from "../store/store.ts";
import type { Repertoire } from "../studio/repertoire.ts";
import type { Workshop } from "../studio/workshop.ts";
import type { Limits } from "./limits.ts";
import type { Metrics } from "./metrics.ts";
import type { OriginCheck } from "./origins.ts";

export type Services = {
  store: Store;
  catalogue: Catalogue;
  adapt: Adapter;
  workshop: Workshop;
  repertoire: Repertoire;
  host: Host;
  /** Keeps sessions out of every process's memory during a change to their rows. */
  keeper: Pick<Host, "aside">;
  desk: Desk;
  conductor: Conductor;
  organiser: Organiser;
  clock: Clock;
  log: Logger;
  limits: Limits;
  metrics: Metrics;
  metricsToken: string | undefined;
  isOwnOrigin: OriginCheck;
  /** Absent with a single process. */
  isRedisReady: (() => boolean) | undefined;
  /** How many proxies stand before the server, and so how much of `X-Forwarded-For` is believed. */
  proxies: number;
  guests: boolean;
  classAddress: string | null;
  /** Where xAPI statements are sent, if anywhere. */
  lrs?: Lrs | undefined;
};
