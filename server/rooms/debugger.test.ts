import { expect, test } from "vitest";
import type { Joined } from "../../shared/protocol/http.ts";
import { TaughtLesson } from "../testing/lesson.ts";
import { ANSWER } from "../testing/toy.ts";
import { toyServer } from "../testing/toy-server.ts";
import { until } from "../testing/until.ts";

const server = await toyServer();
const [admin, teacher, rival] = [server.device(), server.device(), server.device()];
await admin.signUp(server.setupLink, "admin");
for (const [name, device] of Object.entries({ teacher, rival }))
  await device.signUp((await admin.ok<{ token: string }>("/invitations", {})).token, name);
await TaughtLesson.launch(rival, []);

const RED = { character: "figure:red" };
const SHOWN = { ok: true, inspection: { doing: { en: ANSWER } } };

async function expectRefused(link: Awaited<ReturnType<typeof teacher.connect>>): Promise<void> {
  const { tick } = link;
  expect(await link.asks("inspect", RED)).toEqual({ refused: "not-instructor" });
  expect(await link.asks("inspect", { character: null })).toEqual({ refused: "not-instructor" });
  expect(await link.asks("step", { ticks: 1 })).toEqual({ refused: "not-instructor" });
  expect(link.tick).toBe(tick);
  expect(link.frames.join()).not.toContain(ANSWER);
}

test("in an instructor's own session, a player, a spectator and any other instructor are refused", async () => {
  const session = await teacher.create("Teacher", { start: true });
  const own = await teacher.connect(session);
  const others = await Promise.all(
    [server.device(), server.device(), rival, admin].map(async (device, at) =>
      device.connect(await device.join(session, `Guest ${at}`)),
    ),
  );
  await others[0]?.asks("sit", { seat: "red" });
  // An author plays their own draft from a seat.
  await own.asks("sit", { seat: "blue" });
  expect(await own.asks("inspect", RED)).toMatchObject(SHOWN);
  for (const link of others) await expectRefused(link);
});

test("a session without an instructor has no debugger, for its leader or for the first account", async () => {
  const guest = server.device();
  const session = await guest.create("Guest", { start: true });
  await expectRefused(await guest.connect(session));
  await expectRefused(await admin.connect(await admin.join(session, "Admin")));
});

test("in a lesson, only the class's instructor inspects and steps, and outsiders cannot even come in", async () => {
  const lesson = await TaughtLesson.launch(teacher, [], { teams: 1 });
  const ada = await lesson.joins("Ada");
  await lesson.orders({ type: "form" });
  await lesson.orders({ type: "start" });
  const [place, pupil] = [await ada.place(), await ada.enter()];

  for (const [device, refused] of [
    [server.device(), "signed-out"],
    [rival, "not-allowed"],
  ] as const) {
    expect((await device.call(`/sessions/${place.id}/visits`, {})).body).toEqual({ refused });
    expect((await device.call(`/codes/${place.code}/players`, { name: "Eve" })).body).toEqual({
      refused: "not-allowed",
    });
  }

  const own = await teacher.connect(await teacher.ok<Joined>(`/sessions/${place.id}/visits`, {}));
  expect(await own.asks("inspect", RED)).toMatchObject(SHOWN);
  const { tick } = pupil;
  expect(await own.asks("step", { ticks: 3 })).toEqual({ ok: true });
  await until(async () => {
    await server.clock.advance(1);
    expect([pupil.tick, pupil.status.phase, pupil.status.held]).toEqual([tick + 3, "paused", true]);
  });
  await expectRefused(pupil);
});
