import { expect, test } from "vitest";
import { InputError } from "../input-error.ts";
import { until } from "../testing/until.ts";
import { MOST_ATTEMPTS, nextAttempt } from "./delivery.ts";
import { type Lrs, lrsFrom, sendStatements } from "./lrs.ts";
import { mockLrs } from "./testing/mock-lrs.ts";

const { endpoint, held, requests, troubles } = await mockLrs();
const lrs = lrsFrom({ XAPI_ENDPOINT: endpoint, XAPI_USERNAME: "key", XAPI_PASSWORD: "sec:ret" }) as Lrs;
const send = (ids: string[], stopped = new AbortController().signal) =>
  sendStatements(
    lrs,
    ids.map((id) => JSON.stringify({ id })),
    stopped,
  );

test("without an endpoint there is no store", () => expect(lrsFrom({ XAPI_ENDPOINT: "" })).toBeUndefined());

test.each(["/xapi", "/xapi/", "/xapi/statements"])("the endpoint may end in %s", (path) =>
  expect(lrsFrom({ XAPI_ENDPOINT: `https://lrs.invalid${path}` })).toEqual({
    statements: "https://lrs.invalid/xapi/statements",
    authorization: null,
  }),
);

test.each([
  { XAPI_ENDPOINT: "lrs.invalid/xapi" },
  { XAPI_ENDPOINT: "ftp://lrs.invalid" },
  { XAPI_ENDPOINT: "https://key:hush@lrs.invalid" },
  { XAPI_ENDPOINT: "https://lrs.invalid?key=hush" },
  { XAPI_ENDPOINT: "https://lrs.invalid", XAPI_PASSWORD: "hush" },
  { XAPI_ENDPOINT: "https://lrs.invalid", XAPI_USERNAME: "a:b", XAPI_PASSWORD: "hush" },
  { XAPI_USERNAME: "key", XAPI_PASSWORD: "hush" },
])("%j is refused, and its secret is not repeated", (env) => {
  expect(() => lrsFrom(env)).toThrow(InputError);
  expect(() => lrsFrom(env)).not.toThrow(/hush/);
});

test("statements go with the version and the credentials", async () => {
  expect(await send(["first"])).toBeNull();
  expect(requests.at(-1)).toMatchObject({
    path: "/xapi/statements",
    headers: { "x-experience-api-version": "1.0.3", authorization: `Basic ${btoa("key:sec:ret")}` },
  });
});

test("a conflict over some statements does not lose the rest of their batch", async () => {
  const ids = ["a", "b", "c", "d", "e"];
  await send(["b", "e"]);
  expect(await send(ids)).toBeNull();
  expect([...held.keys()]).toEqual(expect.arrayContaining(ids));
});

test.each([
  [503, /status 503/],
  [401, /status 401/],
  [302, /status 302/],
  ["hang up", /could not be reached/],
] as const)("%s is a failure, with its cause", async (trouble, cause) => {
  troubles.push(trouble);
  expect(await send(["lost"])).toMatch(cause);
});

test("a shutdown does not wait for a silent store", async () => {
  troubles.push("stay silent");
  const stopping = new AbortController();
  const sending = send(["late"], stopping.signal);
  await until(() => expect(troubles).toEqual([]));
  stopping.abort();
  expect(await sending).not.toBeNull();
});

test("the wait doubles from a minute up to six hours, and ends", () => {
  const minutes = (failures: number) => Number(nextAttempt(failures, new Date(0))) / 60_000;
  expect([1, 2, 3, 9, 10, MOST_ATTEMPTS - 1].map(minutes)).toEqual([1, 2, 4, 256, 360, 360]);
  expect(nextAttempt(MOST_ATTEMPTS, new Date(0))).toBeNull();
});
