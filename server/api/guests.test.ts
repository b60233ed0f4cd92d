import { expect, test } from "vitest";
import type { Site } from "../../shared/protocol/http.ts";
import { TaughtLesson } from "../testing/lesson.ts";
import { toyServer } from "../testing/toy-server.ts";
import type { Exchange } from "./exchange.ts";
import { FULL_FOR_GUESTS, mayStart } from "./guests.ts";
import { ALLOWANCES, Limits } from "./limits.ts";
import type { Services } from "./services.ts";

const server = await toyServer({ guests: false });
const teacher = server.device();
await teacher.signUp(server.setupLink, "Grace");

test("with guest play off, only an instructor starts a session, and anyone can still join one", async () => {
  const guest = server.device();
  expect(await guest.ok<Site>("/site")).toMatchObject({ noGuests: true });
  expect(await guest.call("/sessions", { scenario: "toy" })).toMatchObject({
    status: 401,
    body: { refused: "no-guests" },
  });
  expect(await guest.join(await teacher.create("Grace"), "Ada")).toMatchObject({ player: 2 });
  expect(await (await (await TaughtLesson.launch(teacher, [])).joins("Ben")).you()).toMatchObject({ name: "Ben" });
});

test("guests are refused past their address's allowance or in a full process, and instructors never", async () => {
  const exchange = { request: { ip: "192.0.2.1" }, response: { set() {} } } as unknown as Exchange<unknown>;
  const holding = (length: number) => ({ host: { sessions: { length } }, limits: new Limits(() => {}) }) as Services;
  const [roomy, full] = [holding(FULL_FOR_GUESTS - 1), holding(FULL_FOR_GUESTS)];
  const answers = [];
  for (let count = 0; count <= ALLOWANCES.sessions.points; count++) answers.push(await mayStart(null, exchange, roomy));
  expect(answers.filter(Boolean)).toMatchObject([{ refused: "too-many" }]);
  expect(await mayStart(null, exchange, full)).toMatchObject({ refused: "busy" });
  expect(await mayStart((await teacher.ok<Site>("/site")).account, exchange, full)).toBeUndefined();
});

test("without a token there is no page of metrics", async () => {
  expect((await fetch(`${server.address}/metrics`, { headers: { Authorization: "Bearer undefined" } })).status).toBe(
    404,
  );
});
