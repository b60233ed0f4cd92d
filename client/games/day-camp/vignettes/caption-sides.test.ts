import { expect, test } from "vitest";
import { sideFor } from "./caption-sides.ts";

const caption = { width: 160, height: 30 };
const stage = { width: 1000, height: 500 };
const scene = { left: 400, top: 200, width: 200, height: 150 };

test("a caption hangs in front of its scene, or beside it if that would hide a face", () => {
  expect(sideFor(caption, scene, stage, []).box).toMatchObject({ left: 420, top: 350 });
  expect(sideFor(caption, scene, stage, [[500, 360]]).box).toMatchObject({ left: 600, top: 260 });
});

test("it stays where it is once the face has gone", () => {
  const { side, box } = sideFor(caption, scene, stage, [[500, 360]]);
  expect(sideFor(caption, scene, stage, [], side).box).toEqual(box);
});

test("it never leaves the stage", () => {
  expect(sideFor(caption, { ...scene, left: 800, top: 350 }, stage, []).box).toMatchObject({ left: 640, top: 410 });
  expect(sideFor(caption, { left: -50, top: -50, width: 1100, height: 600 }, stage, []).box.top).toBe(470);
});
