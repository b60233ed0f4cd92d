import { describe, expect, test } from "vitest";
import type { Joined } from "../../shared/protocol/http.ts";
import { DEEPEST_NESTING } from "../../shared/protocol/nesting.ts";
import { Device, PASSWORD } from "../testing/device.ts";
import { FeedLink } from "../testing/feed-link.ts";
import { TaughtLesson } from "../testing/lesson.ts";
import { toyServer } from "../testing/toy-server.ts";
import { ALLOWANCES } from "./limits.ts";

const PUBLIC = "https://training.example.org";
const server = await toyServer({ proxies: 1, origins: [PUBLIC], metricsToken: "hush" });
const teacher = server.device();
await teacher.signUp(server.setupLink, "Grace");

/** The proxy is the test itself, so these documentation addresses are only ever words in a header. */
const from = (address: string, headers = {}) => new Device(server.address, { "X-Forwarded-For": address, ...headers });
const times = <Result>(count: number, task: (index: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, index) => task(index)));
const countOf = (answers: { status: number }[], status: number) =>
  answers.filter((answer) => answer.status === status).length;

test("a class of 200 behind one address joins at once, each after a wrong code", async () => {
  const { code } = await TaughtLesson.launch(teacher, []);
  const answers = await times(200, async (index) => {
    const device = from("192.0.2.1");
    await device.call("/codes/WRONG");
    return device.call(`/lesson-codes/${code}/learners`, { name: `Learner ${index}` });
  });
  expect(countOf(answers, 200)).toBe(200);
});

test("past the limit on wrong codes, a right one tells a guesser nothing, and those who have joined play on", async () => {
  const ada = from("2001:db8::1");
  const session = await ada.create("Ada");
  const guess = (index: number) => from(`2001:db8::${index}`).call(`/lesson-codes/A${index}`);
  const guesses = [];
  while (guesses.length < ALLOWANCES.codes.points + 5) guesses.push(...(await times(67, guess)));
  expect([countOf(guesses, 404), countOf(guesses, 429)]).toEqual([ALLOWANCES.codes.points, 5]);
  const { status, headers } = await from("forged, 2001:db8::2").call(`/codes/${session.code}`);
  expect([status, Number(headers.get("Retry-After")) > 0]).toEqual([429, true]);
  expect(await (await ada.connect(session)).asks("start")).toEqual({ ok: true });
  expect((await from("2001:db8:0:1::1").call(`/codes/${session.code}`)).status).toBe(200);
  const metrics = await fetch(`${server.address}/metrics`, { headers: { Authorization: "Bearer hush" } });
  expect(await metrics.text()).toContain('understudy_limit_refusals_total{limit="codes"} 6');
});

test("wrong passwords sent at once are counted one by one, and do not lock the owner out elsewhere", async () => {
  const tries = (device: Device, password: string, email = "grace@example.org") =>
    device.call("/sign-in", { email, password });
  const guesses = await times(ALLOWANCES.account.points + 3, () => tries(from("192.0.2.2"), "not the password"));
  expect([countOf(guesses, 401), countOf(guesses, 429)]).toEqual([ALLOWANCES.account.points, 3]);
  expect((await tries(from("192.0.2.2"), PASSWORD, " GRACE@example.org")).status).toBe(429);
  expect((await tries(from("192.0.2.3"), PASSWORD)).status).toBe(200);
});

test("nesting past the limit is refused over HTTP, in a room and on the feed", async () => {
  const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)]);
  const action = nested(DEEPEST_NESTING);
  const ada = server.device();
  const link = await ada.connect(await ada.create("Ada"));
  const refusal = { refused: "too-large", detail: expect.stringContaining("nested") };
  expect((await ada.call("/sessions", { scenario: "toy", action })).body).toEqual(refusal);
  expect(await link.asks("act", { id: "1", action })).toEqual(refusal);
  expect(await (await FeedLink.open(ada)).asks("watch", { action })).toEqual(refusal);
  expect((await ada.call("/sessions", { scenario: "toy", action: nested(DEEPEST_NESTING - 1) })).status).toBe(200);
});

test("a flood of events on the feed is refused beyond those in hand", async () => {
  const feed = await FeedLink.open(server.device());
  const answers = await times(300, () => feed.asks<{ refused: string }>("watch", { lesson: crypto.randomUUID() }));
  expect(new Set(answers.map(({ refused }) => refused))).toEqual(new Set(["signed-out", "too-many"]));
});

describe("origins", () => {
  test.each([
    [{ Origin: PUBLIC }, 200],
    [{ Origin: server.address }, 200],
    [{ Origin: "http://school.test", "X-Forwarded-Host": "school.test" }, 200],
    [{ Origin: "http://127.0.0.1:1" }, 403],
    [{ Origin: `${PUBLIC}.test` }, 403],
    [{ Origin: "null" }, 403],
  ])("%o gets %i", async (headers, status) => {
    const device = from("192.0.2.4", headers);
    expect((await device.call("/sessions", { scenario: "toy" })).status).toBe(status);
    expect(
      await FeedLink.open(device, headers).then(
        () => 200,
        () => 403,
      ),
    ).toBe(status);
  });

  test("cookies are Secure, and HTTPS is required, only for those who came by it", async () => {
    const headersOf = async (proto: string) => {
      const device = from("192.0.2.5", { "X-Forwarded-Proto": proto });
      const answers = [
        await device.call<Joined>("/sessions", { scenario: "toy" }),
        await device.call("/sign-in", { email: "grace@example.org", password: PASSWORD }),
      ];
      return answers.flatMap(({ headers }) => [
        /; Secure/.test(headers.get("Set-Cookie") ?? ""),
        headers.has("Strict-Transport-Security"),
      ]);
    };
    expect([await headersOf("https"), await headersOf("http")]).toEqual([Array(4).fill(true), Array(4).fill(false)]);
  });
});
