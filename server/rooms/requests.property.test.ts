import fc from "fast-check";
import { expect, test } from "vitest";
import { REQUESTS, type RequestType } from "../../shared/protocol/messages.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { mutatedJson, seeded } from "../testing/mutations.ts";
import { parseRequest } from "./requests.ts";

const VALID: Record<RequestType, object> = {
  act: { id: "1", action: { type: "walk", to: [1, 2] } },
  sit: { seat: "red" },
  rename: { name: "Ada" },
  chat: { text: "Hello" },
  setting: { setting: "weather", choice: "mild" },
  cue: { cue: "bell" },
  hand: { raised: true },
  speed: { speed: 2 },
  inspect: { character: "figure:red" },
  step: { ticks: 1 },
  ...{ start: {}, pause: {}, resume: {}, end: {} },
};

/** All that MessagePack can carry. */
const anything = fc.anything({ withBigInt: true, withDate: true, withMap: true, withSet: true, withTypedArray: true });

test.each(Object.keys(REQUESTS) as RequestType[])("any %s is refused, or survives being stored and read", (type) => {
  expect(parseRequest(type, VALID[type])).toEqual({ type, message: VALID[type] });
  fc.assert(
    fc.property(fc.oneof(mutatedJson(VALID[type]), anything), (message) => {
      const request = parseRequest(type, message);
      if (isRefusal(request)) return void expect(["malformed", "too-large"]).toContain(request.refused);
      const stored = JSON.stringify(request);
      expect(JSON.stringify(parseRequest(type, JSON.parse(stored).message))).toBe(stored);
      // These go into text columns as they are.
      if (type === "chat" || type === "rename") expect(stored).not.toMatch(/(?<!\\)\\u(0000|d[89a-f])/);
    }),
    seeded(100),
  );
});
