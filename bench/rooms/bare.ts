// A Colyseus server that sends filmed rooms again, through the same schema and views. It has no rules and no database.
import { readFileSync } from "node:fs";
import { type Client, defineRoom, defineServer, Room } from "@colyseus/core";
import { Encoder, StateView } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Metrics } from "../../server/api/metrics.ts";
import { freePort } from "../../server/testing/ports.ts";
import { type SeatId, sees } from "../../shared/audience.ts";
import type { Entity } from "../../shared/entity.ts";
import { RoomState, WireEntity, writeEntity } from "../../shared/protocol/state.ts";
import { TICKS_PER_SECOND } from "../../shared/time.ts";
import type { Film } from "./film.ts";

const BEAT_MS = 1000 / TICKS_PER_SECOND;

Encoder.BUFFER_SIZE = 64 * 1024;
const films: Film[] = JSON.parse(readFileSync(process.argv[2] as string, "utf8"));
const metrics = new Metrics();

class BareRoom extends Room<{ state: RoomState }> {
  override state = new RoomState();
  /** Each beat sends its own patch. Null would start a faster timer in this one's place. */
  override patchRate = 60_000;
  #film!: Film;

  override onCreate({ film }: { film: number }): void {
    this.#film = films[film] as Film;
    this.state.status = this.#film.status;
    this.#show(0);
    this.onMessage("act", () => ({ ok: true, tick: this.state.tick }));
    this.onMessage("resume", () => {
      this.#beatAt(performance.now() + BEAT_MS, 1);
      return { ok: true };
    });
  }

  override onJoin(client: Client, { seat }: { seat: SeatId }): void {
    client.view = new StateView();
    client.userData = { seat };
    this.#filter(client, this.#film.beats[0]?.frame.set ?? []);
  }

  #beatAt(time: number, beat: number): void {
    setTimeout(() => {
      metrics.late(performance.now() - time);
      if (beat < this.#film.beats.length) this.#beatAt(time + BEAT_MS, beat + 1);
      else this.state.status = JSON.stringify({ phase: "ended" });
      this.#show(beat);
      this.broadcastPatch();
    }, time - performance.now());
  }

  #show(beat: number): void {
    const { frame, events = [] } = this.#film.beats[beat] ?? {};
    if (!frame) return;
    const { entities } = this.state;
    this.state.tick = frame.tick;
    for (const id of frame.removed) entities.delete(id);
    for (const entity of frame.set) {
      if (!entities.has(entity.id)) entities.set(entity.id, new WireEntity());
      writeEntity(entities.get(entity.id) as WireEntity, entity);
    }
    for (const client of this.clients) {
      this.#filter(client, frame.set);
      const heard = events.filter((event) => sees(client.userData, event));
      if (heard.length > 0) client.send("events", { restart: false, events: heard });
    }
  }

  #filter({ view, userData }: Client, entities: Entity[]): void {
    for (const entity of entities) {
      const wire = this.state.entities.get(entity.id) as WireEntity;
      if (sees(userData, entity) && !view?.has(wire)) view?.add(wire);
    }
  }
}

const port = await freePort();
await defineServer({
  transport: new WebSocketTransport(),
  rooms: { bare: defineRoom(BareRoom) },
  express: (app) =>
    void app.get("/metrics", metrics.page({ sessions: [], isStalled: false }, process.env.METRICS_TOKEN)),
  gracefullyShutdown: false,
  greet: false,
}).listen(port, "127.0.0.1");
console.log(JSON.stringify({ address: `http://127.0.0.1:${port}` }));
