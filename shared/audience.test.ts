import { expect, test } from "vitest";
import { type Audience, sees, type Viewer } from "./audience.ts";

const AUDIENCES: Audience[] = ["everyone", ["red"], ["blue"], [], "instructor"];

test.each<[Viewer, Audience[]]>([
  ["spectator", ["everyone"]],
  [{ seat: "red" }, ["everyone", ["red"]]],
  ["gallery", ["everyone", ["red"], ["blue"]]],
  ["instructor", AUDIENCES],
])("%j sees what is for %j, and nothing else", (viewer, seen) => {
  expect(AUDIENCES.filter((audience) => sees(viewer, { audience }))).toEqual(seen);
});
