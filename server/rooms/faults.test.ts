import { matchMaker } from "@colyseus/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { SeatId, Viewer } from "../../shared/audience.ts";
import type { Seen } from "../../shared/entity.ts";
import type { Connection, Joined, Replay } from "../../shared/protocol/http.ts";
import { REPLACED } from "../../shared/protocol/session.ts";
import { entitiesAt, eventsUntil } from "../../shared/recording/playback.ts";
import { draw, pick, randomStream } from "../ai/random.ts";
import { Catalogue, type Playable } from "../games/catalogue.ts";
import { GAMES } from "../games/registry.ts";
import { IDLE_MS } from "../host/session.ts";
import type { Device } from "../testing/device.ts";
import { Link } from "../testing/link.ts";
import { startRelay } from "../testing/relay.ts";
import { ANSWER, SEATS, secretOf, toyCatalogue } from "../testing/toy.ts";
import { toyServer } from "../testing/toy-server.ts";
import { until } from "../testing/until.ts";
import type { SessionRoom } from "./room.ts";

const toy = toyCatalogue().find("toy") as Playable;
const catalogue = new Catalogue([...GAMES, toy.game]);
const { offered: shipped } = await Catalogue.shipped(GAMES);
for (const playable of [...shipped, toy]) catalogue.offer(playable);

const { address, clock, device, setupLink } = await toyServer({ catalogue });
const teacher = device();
await teacher.signUp(setupLink, "teacher");

const OK = { ok: true };
const ADD = { type: "add", amount: 100 };

const start = (own: Device, seat: SeatId | null, scenario = "toy") =>
  own.ok<Joined>("/sessions", { scenario, name: "Ada", seat, start: true });
const reserve = (own: Device, { code, player }: Joined) => own.ok<Connection>(`/codes/${code}/connections`, { player });
const roomOf = ({ reservation }: Connection) => matchMaker.getLocalRoomById(reservation.roomId) as SessionRoom;

/** Lets every session that nobody is in leave memory. */
async function disposeOfRooms(): Promise<void> {
  await until(() => expect(matchMaker.stats.local.ccu).toBe(0));
  await clock.advance(IDLE_MS);
  await until(() => expect([matchMaker.stats.local.roomCount, clock.pending]).toEqual([0, idleTimers]));
}
const idleTimers = clock.pending;

test("a new connection takes over from one that is half open", async () => {
  const relay = await startRelay(Number(new URL(address).port));
  const ada = device();
  const joined = await start(ada, "red");
  const connection = await reserve(ada, joined);
  const old = await Link.open(`http://127.0.0.1:${relay.port}`, connection);
  relay.hold();
  const late = old.does(ADD, "once").catch(() => {});

  const link = await ada.connect(joined);
  expect(await link.does(ADD, "once")).toEqual(OK);
  relay.release();
  expect(await old.closed).toBe(REPLACED);
  await Promise.all([late, relay.stop()]);
  await until(() => expect(roomOf(connection).clients).toHaveLength(1));
  await clock.advance(100);
  await until(() => expect(link.tick).toBe(1));
  expect(link.status.people).toMatchObject([{ seat: "red", present: true }]);
  expect(link.entities.find(({ id }) => id === "board")?.data).toMatchObject({ sums: { red: 100 } });
  await link.room.leave();
});

test("a client that outlives its reservation gets in with another, and leaves no ghost", async () => {
  const [ada, ben] = [device(), device()];
  const joined = await start(ada, "red");
  const connection = await reserve(ada, joined);
  const first = await Link.open(address, connection);
  const room = roomOf(connection);
  const second = await ben.join(joined, "Ben");

  const { seatReservationTimeout } = room;
  room.seatReservationTimeout = 0.01;
  const expired = await reserve(ben, second);
  await until(() => expect(room.hasReservedSeat(expired.reservation.sessionId)).toBe(false));
  room.seatReservationTimeout = seatReservationTimeout;
  await expect(Link.open(address, expired)).rejects.toThrow();
  expect(first.status.people).toMatchObject([{ name: "Ada" }]);

  const link = await ben.connect(second);
  expect(await link.asks("sit", { seat: "blue" })).toEqual(OK);
  await until(() => expect(first.status.people).toMatchObject([{ seat: "red" }, { seat: "blue", present: true }]));
  expect(await matchMaker.query({ roomId: room.roomId })).toMatchObject([{ clients: 2 }]);
  await Promise.all([first.room.leave(), link.room.leave()]);
});

/** Each game's scenario with the largest picture. */
const largest = GAMES.map((game) => {
  const bytes = ({ rules }: Playable) => JSON.stringify(rules.scene(rules.start(1))).length;
  const [first] = shipped.filter((each) => each.game === game).sort((a, b) => bytes(b) - bytes(a));
  return (first as Playable).rules.briefing;
});

test.each(largest)("whoever joins $id at a random tick sees what the server has", async ({ id, seats, opposed }) => {
  const random = randomStream(id);
  const joined = await start(teacher, null, id);
  const leader = await teacher.connect(joined);
  await leader.asks("speed", { speed: 4 });
  const visits: { link: Link; viewer: Viewer }[] = [];
  const guest = device();
  const late = await guest.join(joined, "Ben");
  let seat: SeatId | null = null;
  for (let visit = 0; visit < 6; visit++) {
    await clock.advance(100 * Math.floor(draw(random) * 12));
    const link = await guest.connect(late);
    await clock.advance(400);
    await until(() =>
      expect(link.tick).toBe((matchMaker.getLocalRoomById(link.room.roomId) as SessionRoom).state.tick),
    );
    visits.push({ link, viewer: seat === null ? (opposed ? "gallery" : "spectator") : { seat } });
    // The next visit begins in another seat, which this one must not have seen.
    link.room.onStateChange.clear();
    const next = pick(random, seats)?.id ?? null;
    expect(await link.asks("sit", { seat: next })).toEqual(opposed ? { refused: "already-started" } : OK);
    if (!opposed) seat = next;
    await link.room.leave();
  }
  await clock.advance(100);

  const { recording } = await teacher.ok<Replay>(`/sessions/${joined.id}/replay`);
  const byId = (entities: Seen[]) => Object.fromEntries(entities.map((entity) => [entity.id, entity]));
  for (const { link, viewer } of visits) {
    expect(link.pictures.size).toBeGreaterThanOrEqual(4);
    for (const [tick, live] of link.pictures) {
      const stored = entitiesAt(recording, tick, viewer).map(({ audience: _, ...seen }) => seen);
      expect(byId(live), `at tick ${tick}`).toEqual(byId(stored));
    }
  }
  await until(() => expect(leader.events).toEqual(eventsUntil(recording, recording.ticks, "instructor")));
  await leader.room.leave();
});

test("no seat finds a marker that is not its own in any frame, replay or export", async () => {
  const joined = await start(teacher, null);
  const leader = await teacher.connect(joined);
  const guests = [];
  for (const seat of [...SEATS, null]) {
    const own = device();
    const link = await own.connect(await own.join(joined, "Ben"));
    await link.asks("sit", { seat });
    guests.push({ seat, own, link });
  }
  await clock.advance(3_000);

  const markersIn = (text: string) => [
    ...[...SEATS, "instructor"].filter((owner) => text.includes(secretOf(owner))),
    ...(text.includes(ANSWER) ? ["answer"] : []),
  ];
  const read = async ({ cookie }: Device, paths: string[]) => {
    const responses = paths.map((path) =>
      fetch(`${address}/api/sessions/${joined.id}/${path}`, { headers: { cookie } }),
    );
    const all = await Promise.all(responses);
    const texts = await Promise.all(all.map((response) => response.text()));
    return { statuses: all.map(({ status }) => status), markers: markersIn(texts.join()) };
  };
  const REVIEWS = ["replay", "outcome", "debrief"];
  const EXPORTS = ["recording", "results.csv", "results.xlsx", "statements.json"];
  for (const { own } of guests)
    expect(await read(own, [...REVIEWS, ...EXPORTS])).toEqual({
      statuses: [403, 403, 403, 401, 401, 401, 401],
      markers: [],
    });

  expect(await leader.asks("end")).toEqual(OK);
  for (const { seat, own, link } of guests) {
    await until(() => expect(link.status.phase).toBe("ended"));
    expect(markersIn(link.frames.join())).toEqual(seat ? [seat] : []);
    // Once it has ended, a team may look through each other's eyes, but never through the instructor's.
    expect(await read(own, REVIEWS)).toEqual({ statuses: [200, 200, 200], markers: SEATS });
    expect(await read(own, EXPORTS)).toEqual({ statuses: [401, 401, 401, 401], markers: [] });
    await link.room.leave();
  }
  expect((await read(teacher, EXPORTS)).statuses).toEqual([200, 200, 200, 200]);
  expect((await read(teacher, REVIEWS)).markers).toEqual([...SEATS, "instructor"]);
  await leader.room.leave();
});

describe("a join that races the disposal of its room is refused, and the next one works", () => {
  async function expectToGetIn(own: Device, joined: Joined): Promise<void> {
    const link = await own.connect(joined);
    expect(await link.does(ADD)).toEqual(OK);
    expect(link.status.people).toMatchObject([{ seat: "red", present: true }]);
    await link.room.leave();
    await disposeOfRooms();
  }

  test.each([
    ["while the room is being made", "insert"],
    ["while the seat is being reserved", "update"],
  ] as const)("%s", async (_, step) => {
    await disposeOfRooms();
    const ada = device();
    const joined = await start(ada, "red");
    const driver = matchMaker.driver as unknown as Record<typeof step, (...values: unknown[]) => unknown>;
    const late = vi.spyOn(driver, step).mockImplementationOnce(async (...values) => {
      late.mockRestore();
      await clock.advance(IDLE_MS);
      return driver[step](...values);
    });
    await expect(ada.connect(joined)).rejects.toThrow(step === "insert" ? "server-error" : "reservation expired");
    await expectToGetIn(ada, joined);
  });

  test("between the reservation and the socket", async () => {
    const ada = device();
    const joined = await start(ada, "red");
    const connection = await reserve(ada, joined);
    await disposeOfRooms();
    await expect(Link.open(address, connection)).rejects.toThrow();
    await expectToGetIn(ada, joined);
  });
});

test("a room that could not be made is made at the next try", async () => {
  const ada = device();
  const joined = await start(ada, "red");
  const insert = vi.spyOn(matchMaker.driver, "insert").mockRejectedValueOnce(new Error("Redis is away."));
  onTestFinished(() => insert.mockRestore());
  await expect(ada.connect(joined)).rejects.toThrow("server-error");
  const link = await ada.connect(joined);
  expect(await link.does(ADD)).toEqual(OK);
  await link.room.leave();
});
