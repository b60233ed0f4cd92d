import { expect, test } from "vitest";
import { Framing } from "./framing.ts";

const CAMP = { left: -750, top: -375, width: 1500, height: 750 };

function stageOf(width: number, height: number): Framing {
  const framing = new Framing(CAMP);
  framing.resize(width, height);
  return framing;
}

test("a stage of any shape starts with the whole camp, and its surroundings fill the rest", () => {
  expect(stageOf(750, 750).view).toEqual({ left: -750, top: -750, width: 1500, height: 1500 });
  expect(stageOf(1500, 375).view).toEqual({ left: -1500, top: -375, width: 3000, height: 750 });
});

test("what lies under the pointer stays there through a zoom", () => {
  const framing = stageOf(1000, 500);
  const pointer = { x: 700, y: 120 };
  const [x, y] = framing.spotAt(pointer);
  framing.zoomTo(1.5, pointer);
  expect(framing.spotAt(pointer)).toEqual([expect.closeTo(x), expect.closeTo(y)]);
});

test("the view cannot be dragged off the camp", () => {
  const framing = stageOf(1000, 500);
  framing.zoomTo(2);
  framing.pan(9999, 9999);
  expect(framing.view).toMatchObject({ left: expect.closeTo(CAMP.left), top: expect.closeTo(CAMP.top) });
});

test("a resize keeps a close view's scale, and keeps a whole view whole", () => {
  const [close, whole] = [stageOf(1000, 500), stageOf(1000, 500)];
  close.zoomTo(2);
  for (const framing of [close, whole]) framing.resize(600, 300);
  expect(close.scale).toBeCloseTo(2);
  expect(whole.view).toEqual(CAMP);
});
