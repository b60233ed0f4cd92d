import { expect, test } from "vitest";
import type { Json } from "../../../shared/json.ts";
import { lenderTo } from "./lender.ts";

const scriptWith = (picnic: Json): Json => ({
  scenes: { meal: { parameters: { dish: {}, call: {}, length: { default: 4 } } }, song: { parameters: { call: {} } } },
  zones: {
    picnic,
    choir: { scene: "song", with: { call: "Sing!" } },
    birthday: { scene: "meal", with: { dish: "cake", call: "Cake!", length: 5 } },
  },
});

test("a zone is offered what it still needs, by a zone of the same scene", () => {
  const script = scriptWith({ scene: "meal", with: { dish: "bread" } });
  expect(lenderTo(script, "picnic")).toEqual({ zone: "birthday", values: { call: "Cake!" } });
});

test("a zone that needs nothing, or whose scene is gone, is offered nothing", () => {
  expect(lenderTo(scriptWith({ scene: "meal", with: { dish: "bread", call: "Eat!" } }), "picnic")).toBeUndefined();
  expect(lenderTo(scriptWith({ scene: "gone" }), "picnic")).toBeUndefined();
});
