import { createHash, timingSafeEqual } from "node:crypto";
import type { RequestHandler } from "express";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { refuse } from "../../shared/refusal.ts";
import type { Gauges } from "../host/gauges.ts";
import type { Host } from "../host/host.ts";
import { sendRefusal } from "./exchange.ts";

const SECONDS = [0.001, 0.002, 0.005, 0.01, 0.015, 0.02, 0.025, 0.035, 0.05, 0.075, 0.1, 0.15, 0.25, 0.5, 1, 2.5, 5];

const digest = (text: string) => createHash("sha256").update(text).digest();

/** Figures for Prometheus. None names a person or a session. */
export class Metrics implements Gauges {
  readonly #registry = new Registry();
  readonly #registers = [this.#registry];
  readonly #lateness = this.#histogram("beat_lateness_seconds", "How long after its time a session's beat began.");
  readonly #commits = this.#histogram("commit_seconds", "How long a write of all sessions took, retries included.");
  readonly #refusals = new Counter({
    name: "understudy_limit_refusals_total",
    help: "Requests that were refused for passing a limit.",
    labelNames: ["limit"],
    registers: this.#registers,
  });

  late(milliseconds: number): void {
    this.#lateness.observe(Math.max(0, milliseconds) / 1000);
  }

  committed(milliseconds: number): void {
    this.#commits.observe(milliseconds / 1000);
  }

  refused(limit: string): void {
    this.#refusals.inc({ limit });
  }

  /** Without a token there is no such page. */
  page(host: Pick<Host, "sessions" | "isStalled">, token: string | undefined): RequestHandler {
    if (!token) return (_request, response) => sendRefusal(response, refuse("not-found"));
    collectDefaultMetrics({ register: this.#registry });
    const present = () => host.sessions.flatMap(({ company }) => company.people).filter((person) => person.present);
    this.#gauge("sessions", "Sessions in memory.", () => host.sessions.length);
    this.#gauge("players", "People who are connected to a room.", () => present().length);
    this.#gauge("stalled", "1 while sessions are paused for the database.", () => Number(host.isStalled));
    return async (request, response) => {
      if (!timingSafeEqual(digest(request.get("Authorization") ?? ""), digest(`Bearer ${token}`)))
        return sendRefusal(response.set("WWW-Authenticate", "Bearer"), refuse("signed-out"));
      response.type(this.#registry.contentType).send(await this.#registry.metrics());
    };
  }

  #histogram(name: string, help: string): Histogram {
    return new Histogram({ name: `understudy_${name}`, help, buckets: SECONDS, registers: this.#registers });
  }

  #gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name: `understudy_${name}`,
      help,
      registers: this.#registers,
      collect: () => gauge.set(read()),
    });
  }
}
