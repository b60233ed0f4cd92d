import { createHook } from "node:async_hooks";
import { type EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setImmediate as turn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { matchMaker } from "@colyseus/core";
import pino from "pino";
import { expect, onTestFinished, test } from "vitest";
import { IDLE_MS } from "../host/session.ts";
import { Stage } from "../host/testing/stage.ts";
import { Link } from "../testing/link.ts";
import { until } from "../testing/until.ts";
import { Rooms } from "./rooms.ts";

const AT_ONCE = 10;
/** A room that stayed would hold 64 kB in its encoder alone. */
const MOST_BYTES_A_ROOM = 6_000;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc") as () => void;

test("after 1,000 rooms, the heap, the timers and the listeners are back where they were", async () => {
  const http = createServer();
  await once(http.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
  const rooms = await Rooms.attach(http, pino({ level: "silent" }), { name: "main", admits: () => true });
  const stage = new Stage();

  // Unlike `getActiveResourcesInfo`, this also counts the timers that do not keep the process alive.
  const timers = new Set<number>();
  const hook = createHook({
    init: (id, type) => type === "Timeout" && timers.add(id),
    destroy: (id) => timers.delete(id),
  }).enable();
  onTestFinished(async () => {
    hook.disable();
    await rooms.close();
    http.close();
  });

  let used: WeakRef<object>[] = [];
  async function play(): Promise<void> {
    const { table, ada } = await stage.playing();
    const reservation = await rooms.reserve(table.session, { player: ada.number, instructor: false });
    used.push(new WeakRef(table.session), new WeakRef(matchMaker.getLocalRoomById(reservation.roomId)));
    const link = await Link.open(address, { reservation, backdrop: null });
    expect(await link.does({ type: "add", amount: 1 })).toEqual({ ok: true });
    await link.room.leave();
  }

  async function after(count: number) {
    for (let made = 0; made < count; made += AT_ONCE) {
      await Promise.all(Array.from({ length: AT_ONCE }, play));
      await until(() => expect(matchMaker.stats.local.ccu).toBe(0));
      await stage.clock.advance(IDLE_MS);
      await until(() => expect(matchMaker.stats.local.roomCount).toBe(0));
    }
    stage.store.clear();
    // An object stays for the rest of the turn in which its weak reference was read.
    await turn();
    collectGarbage();
    await turn();
    // Buffers are freed on another thread, and still counted until then. A second collection waits for that.
    collectGarbage();
    const kept = used.filter((each) => each.deref()).length;
    used = [];
    const { subscriptions } = matchMaker.presence as unknown as { subscriptions: EventEmitter };
    const listeners = ([process, http, subscriptions] as EventEmitter[])
      .flatMap((emitter) => emitter.eventNames().map((name) => emitter.listenerCount(name)))
      .reduce((sum, each) => sum + each);
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return { kept, listeners, timers: timers.size + stage.clock.pending, bytes: heapUsed + arrayBuffers };
  }

  const before = await after(100);
  const now = await after(1_000);
  expect(now).toMatchObject({ kept: 0, listeners: before.listeners });
  // The test runner and Colyseus's statistics each set one now and then.
  expect(now.timers).toBeLessThanOrEqual(before.timers + 3);
  expect((now.bytes - before.bytes) / 1_000).toBeLessThan(MOST_BYTES_A_ROOM);
  expect(stage.errors).toEqual([]);
});
